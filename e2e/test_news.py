"""What the page tells the player is whole, is heard, and is in the way of nothing."""

import pytest
from playwright.sync_api import expect

from codebreaker.words import LANGUAGES
from e2e.fingers import centre
from e2e.screens import start
from e2e.stillness import WATCH_WORK, faults_of_a_tap, share_seen
from tests.support import saved

IS_WHOLE = """(line) => {
    const box = line.getBoundingClientRect(), middle = box.x + box.width / 2;
    const shows = (y) => document.elementFromPoint(middle, y)?.closest("#message");
    return Boolean(shows(box.top + 3) && shows(box.bottom - 3));
}"""
# Text counts as heard if it is put into a live region that no dialog has just kept inert.
LISTEN = """() => {
    window.heard = [];
    let back = false;
    const watch = () => { back = !dialog.open; requestAnimationFrame(watch) };
    watch();
    for (const region of document.querySelectorAll("body > [aria-live], #app [aria-live]")) {
        new MutationObserver(() => back && !dialog.open && heard.push(region.textContent))
            .observe(region, { subtree: true, childList: true, characterData: true });
    }
}"""


@pytest.mark.parametrize("size", [(844, 390), (1024, 768)])
def test_a_message_leaves_the_grid_under_the_finger(visit, size):
    player = visit(saved("hard", ["12678"], language="el"), size=size, script=WATCH_WORK)
    player.page.keyboard.press("g")
    player.press("mark", "2 0")
    cell = player.action("mark", "2 3")
    point = centre(cell)
    assert [faults_of_a_tap(player, point) for _ in range(2)] == [[], []]
    expect(cell).to_have_class("certain")


def test_the_last_clue_of_a_lost_game_is_explained_clear_of_its_row_and_the_code(visit):
    player = visit(saved("extreme", ["345678"] * 13, "112345"), size=(390, 720))
    player.press("validate")
    player.press("clue", 14)
    expect(player.message).to_contain_text("Row 14")
    for part in ("#row-14", "[data-secret]", "#news", "#result"):
        assert share_seen(player.page.locator(part)) == 1, part


def test_the_top_rows_clue_is_explained_in_a_card_that_can_be_closed(visit):
    player = visit(saved("easy", ["1156", "2143", "5612"] * 3), size=(390, 720))
    page = player.page
    for close in (lambda: player.press("close-news"), lambda: page.keyboard.press("Escape")):
        player.press("clue", 1)
        expect(page.locator("#close-news")).to_be_visible()
        assert share_seen(page.locator("#row-1")) == share_seen(page.locator("#news")) == 1
        close()
        expect(page.locator("#news")).to_have_count(0)


def test_the_grid_shows_every_colour_under_five_played_rows(visit):
    player = visit(saved("medium", ["12678", "34167", "21345", "56781", "13245"]))
    player.press("notes")
    player.press("notebook")
    player.next_frame()
    for part in ("#row-1", "#row-6", "#notes-1", "#notes-8"):
        assert share_seen(player.page.locator(part)) == 1, part


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_welcome_and_the_first_clue_are_whole_on_a_small_phone(visit, language):
    player = visit(saved("easy", seen=(), language=language), size=(568, 320))
    page = player.page
    page.evaluate("document.fonts.ready")
    for last_line in ("#rule", ".earned"):
        for width, height in ((568, 320), (480, 320), (320, 568)):
            player.resize(width, height)
            for line in (page.locator("#message p").first, page.locator(last_line)):
                assert line.evaluate(IS_WHOLE), (last_line, width)
        if last_line == "#rule":
            player.play("1243")


def test_news_that_comes_as_a_dialog_closes_is_heard_once(visit):
    player = visit(saved("easy", ["1156"]))
    page = player.page

    def heard(words):
        page.wait_for_function("words => heard.some(text => text.includes(words))", arg=words)
        return page.evaluate("heard.splice(0)")

    page.evaluate(LISTEN)
    player.open("menu")
    player.press("new-game")
    player.press("give-up")
    assert "".join(heard("The code:")).count("The code: red, yellow, blue, orange") == 1
    player.open("data")
    player.press("open", "erase")
    player.tap(player.dialog.get_by_role("button", name="Erase", exact=True))
    assert "".join(heard("erased")).count("erased") == 1


def test_a_card_holds_still_while_its_contents_change(visit):
    player = visit(start(), size=(1024, 1000), touch=False)
    player.open("data")
    sheet = player.page.locator("#sheet")
    before = sheet.bounding_box()
    with player.page.expect_download():
        player.press("export")
    player.page.wait_for_function(f"() => sheet.offsetHeight > {before['height'] + 10}")
    assert sheet.bounding_box()["y"] == pytest.approx(before["y"], abs=1)


def test_a_hint_over_the_grid_leaves_the_buttons_in_reach(visit):
    player = visit(saved("medium", language="fr"), size=(568, 320))
    for action in ("notes", "notebook", "hint"):
        player.press(action)
    expect(player.page.locator(".coach-text b")).to_be_attached()
    expect(player.action("validate")).to_be_in_viewport(ratio=1)
