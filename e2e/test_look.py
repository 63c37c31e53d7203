"""The main screen's layout."""

import pytest
from playwright.sync_api import expect

from e2e.fingers import centre
from e2e.player import CURRENT, DESKTOP
from tests.support import saved

PLACES = """() => [...app.querySelectorAll('.slot, #validate')]
    .map(one => one.getBoundingClientRect().toJSON())"""
# Words that are smaller than 11 pixels, or broken across lines, or cut by their button.
BAD_WORDS = """() => {
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT), bad = [];
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement;
        if (!parent.checkVisibility() || parent.closest('.unseen')) continue;
        const box = (parent.closest('button, .row') ?? app).getBoundingClientRect();
        for (const word of text.data.matchAll(/\\p{L}+|\\d+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const [first, second] = range.getClientRects();
            const small = parseFloat(getComputedStyle(parent).fontSize) < 11;
            const cut = first.left < box.left || first.right > box.right;
            if (small || second || cut) bad.push(word[0]);
        }
    }
    return bad;
}"""


def resize(player, width, height):
    player.resize(width, height)


@pytest.mark.parametrize("language", ["el", "fr"])
def test_no_word_is_tiny_broken_or_cut_on_a_small_screen(visit, language):
    player = visit(saved("extreme", ["345678"] * 13, "345678", language=language))
    for main in ("validate", "review"):
        for size in ((480, 320), (568, 320), (844, 390), (320, 568)):
            resize(player, *size)
            assert player.page.evaluate(BAD_WORDS) == [], size
            expect(player.action(main)).to_be_in_viewport(ratio=1)
        while player.status() == "playing":
            player.press("validate")
            if player.status() == "playing":
                player.press("copy-row", 13)


def test_a_long_message_neither_covers_the_current_row_nor_moves_it(visit):
    player = visit(saved("extreme", ["1.0.2."] * 10, language="el"), size=(320, 568))
    before = player.page.evaluate(PLACES)
    player.page.touchscreen.tap(*centre(player.action("clue", 10)))
    expect(player.message).to_contain_text("Γραμμή 10")
    player.next_frame()
    assert player.page.evaluate(PLACES) == before
    expect(player.page.locator(CURRENT)).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#news")).to_be_in_viewport(ratio=1)
    message = player.page.locator("#news").bounding_box()
    assert message["y"] + message["height"] <= player.page.locator(CURRENT).bounding_box()["y"]


def test_the_desktop_lines_up_and_a_finished_board_is_bare(visit):
    player = visit(saved("easy", ["1111"], "1234", shortcuts="off"), size=DESKTOP, touch=False)
    page = player.page
    tops = {page.locator(part).bounding_box()["y"] for part in ("#side", "#board", "#controls")}
    assert len(tops) == 1
    key_number = "peg => getComputedStyle(peg, '::after').content"
    assert player.colour(1).evaluate(key_number) == "none"
    page.evaluate("document.documentElement.dataset.keys = 'on'")
    assert player.colour(1).evaluate(key_number) == '"1"'
    # It is centred under its own peg.
    sides = "peg => ['left', 'right'].map(side => getComputedStyle(peg, '::after')[side])"
    assert player.colour(1).evaluate(sides) == ["0px", "0px"]
    player.press("validate")
    expect(page.locator("[data-row]:visible")).to_have_count(2)
    expect(page.locator("#rows .icon:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "storage"),
    [("en", {}), ("el", saved("extreme", ["345678", "1.0.2."] * 6, marks="letters"))],
)
def test_the_font_neither_delays_the_game_nor_moves_a_control(visit, host, locale, storage):
    host.hold(".woff2")
    player = visit(storage, locale=locale)
    before = player.page.evaluate(PLACES)
    host.released.set()
    player.page.wait_for_function("() => [...document.fonts].some(f => f.status === 'loaded')")
    player.page.evaluate("document.fonts.ready")
    assert player.page.evaluate(PLACES) == before
