from playwright.sync_api import expect

from e2e.player import DESKTOP
from e2e.pupil import row_that_fits, taps_that_answer
from tests.support import saved

# A real tap would wait out the double-tap guard, a hundred times over. This one must still land.
TAP = """(selector) => {
    const control = document.querySelector(selector);
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (hit?.closest("button") !== control) throw Error(`${selector} is covered`);
    control.click();
    return document.querySelector("dialog [data-exercise]")?.dataset.exercise;
}"""


def read_the_example(page):
    page.wait_for_selector("[data-exercise=example]")
    while page.evaluate(TAP, "#lesson-main") == "example":
        pass


def test_a_beginner_finishes_the_course_from_what_is_on_screen(visit):
    player = visit()
    page = player.page
    player.tap(page.get_by_role("button", name="Try lesson 1"))
    for lesson in range(1, 12):
        read_the_example(page)
        for exercise in range(1, 6):
            page.wait_for_selector(f"[data-exercise='{exercise}']")
            for selector in taps_that_answer(page):
                page.evaluate(TAP, selector)
            assert "That’s right" in page.inner_text("#lesson-speech")
            page.evaluate(TAP, "#lesson-main")
        assert f"Lesson {lesson} is done" in page.inner_text("#lesson")
        page.evaluate(TAP, "#lesson-main")
    read_the_example(page)
    while player.status() == "playing":
        for colour in row_that_fits(player):
            page.evaluate(TAP, f"#colour-{colour}")
        player.outlast_double_press()
        player.press("validate")
    assert page.url.endswith("#lesson=12")
    player.tap(page.get_by_role("button", name="All lessons"))
    expect(player.dialog.locator("[data-done]")).to_have_count(12)


def test_a_lesson_keeps_its_address_works_by_keyboard_and_gives_the_game_back(visit, host):
    host.hold(".wasm")
    storage = saved("medium", ["12367"], "12...")
    player = visit(storage, address="#lesson=2", size=DESKTOP, touch=False, wait=False)
    page = player.page
    page.wait_for_selector("#app[data-unknown]")
    expect(player.board).to_be_hidden()
    host.released.set()
    read_the_example(player.ready().page)
    page.wait_for_selector("[data-exercise='1']")
    page.keyboard.press(taps_that_answer(page)[0][-1])
    expect(player.dialog.get_by_role("status")).to_contain_text("That’s right")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-exercise='2']")
    page.keyboard.press(taps_that_answer(page)[0][-1])
    page.get_by_role("button", name="Next").press("Space")
    page.wait_for_selector("[data-exercise='3']")
    expect(page.locator("#dialog-title")).to_be_focused()
    page.get_by_role("button", name="Example").press("Space")
    page.wait_for_selector("[data-exercise=example]")
    expect(page.locator("#dialog-title")).to_be_focused()

    player.reload()
    page.wait_for_selector("[data-exercise='3']")
    assert page.url.endswith("#lesson=2")
    player.tap(page.get_by_role("button", name="All lessons"))
    page.wait_for_url("**#learn")
    page.go_back()
    expect(player.dialog).to_have_count(0)
    page.wait_for_url("**#level=medium")
    assert player.draft() == "12... 3"
    assert player.row(1) == "12367"
