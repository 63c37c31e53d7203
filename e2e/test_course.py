from playwright.sync_api import expect

from e2e.player import DESKTOP
from e2e.pupil import TAP, at_exercise, play_until, pupil_at, row_that_fits
from tests.support import saved

# Presses the control at some place in the lesson's order, going round.
PRESS_NTH = """(turn) => {
    const controls = document.querySelectorAll("#lesson button");
    controls[turn % controls.length].click();
}"""


def test_a_beginner_finishes_the_course_from_what_is_on_screen(visit):
    player = visit()
    page = player.page
    player.tap(page.get_by_role("button", name="Try lesson 1"))
    for lesson in range(1, 12):
        play_until(page, lambda seen: "You found the code" in seen.says)
        play_until(page, lambda seen: "lesson-again" in seen.ids)
        assert f"Lesson {lesson} is done" in page.inner_text("#lesson")
        page.evaluate(TAP, "lesson-main")
    page.get_by_role("button", name="Play the game").dispatch_event("click")
    while player.status() == "playing":
        for colour in row_that_fits(player):
            page.evaluate(TAP, f"colour-{colour}")
        player.outlast_double_press()
        player.press("validate")
    assert page.url.endswith("#lesson=12")
    player.tap(page.get_by_role("button", name="Finish the lesson"))
    expect(player.dialog).to_contain_text("You have finished the course")
    expect(player.dialog.locator("[data-done]")).to_have_count(12)
    player.tap(page.get_by_role("button", name="Play Medium"))
    page.wait_for_url("**#level=medium")
    assert player.status() == "playing"


def test_tapping_everything_in_turn_does_not_finish_a_lesson(visit):
    player = visit(address="#lesson=6")
    page, retries = player.page, 0
    for turn in range(150):
        pupil_at(page)
        retries += "Try another like it" in page.inner_text("#lesson-actions")
        page.evaluate(PRESS_NTH, turn)
    assert retries > 3
    expect(page.locator("[data-exercise]")).to_be_visible()
    player.tap(page.get_by_role("button", name="All lessons"))
    expect(page.locator("#course-6")).to_be_visible()
    expect(player.dialog.locator("[data-done]")).to_have_count(0)


def test_a_lesson_keeps_its_address_works_by_keyboard_and_gives_the_game_back(visit, host):
    host.hold(".wasm")
    storage = saved("medium", ["12367"], "12...")
    player = visit(storage, address="#lesson=4", size=DESKTOP, touch=False, wait=False)
    page = player.page
    page.wait_for_selector("#app[data-unknown]")
    expect(player.board).to_be_hidden()
    host.released.set()
    play_until(player.ready().page, at_exercise(1))
    page.keyboard.press(pupil_at(page).presses()[0][-1])
    expect(player.dialog.get_by_role("status")).to_contain_text("Yes!")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-exercise='2']")
    page.keyboard.press(pupil_at(page).presses()[0][-1])
    page.get_by_role("button", name="Next").press("Space")
    page.wait_for_selector("[data-exercise='3']")
    expect(page.locator("#dialog-title")).to_be_focused()

    player.reload()
    page.wait_for_selector("[data-exercise='3']")
    assert page.url.endswith("#lesson=4")
    player.tap(page.get_by_role("button", name="All lessons"))
    page.wait_for_url("**#learn")
    page.go_back()
    expect(player.dialog).to_have_count(0)
    page.wait_for_url("**#level=medium")
    assert player.draft() == "12... 3"
    assert player.row(1) == "12367"
