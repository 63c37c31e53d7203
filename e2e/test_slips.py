"""A slip of the hand costs nothing."""

import pytest
from playwright.sync_api import expect

from e2e.fingers import centre, double_key, double_tap
from e2e.player import CURRENT, DESKTOP
from tests.support import saved

ROWS_AT = "rows => rows.map(row => row.getBoundingClientRect().y)"
COUNT_SHARES = "window.shares = 0; navigator.share = async () => { shares++ }"
BREAK_ONE_PAINT = """() => {
    const rows = document.getElementById("rows");
    rows.querySelector = () => { delete rows.querySelector; throw new Error("broken") };
}"""


def double_tap_erase(player):
    player.open("data")
    asked = player.action("open", "erase").bounding_box()
    right, bottom = asked["x"] + asked["width"], asked["y"] + asked["height"]
    double_tap(player, (right - 12, bottom - 6))
    expect(player.dialog).to_contain_text("Erase your data?")
    player.close()


def test_a_double_tap_takes_one_step(visit):
    player = visit(saved("easy", ["1111"], "12.."), script=COUNT_SHARES)
    title = player.dialog.get_by_role("heading", level=2)
    double_tap_erase(player)

    for share_of_width in (0.15, 0.9):
        player.open("menu")
        player.press("new-game")
        box = player.dialog.get_by_role("button", name="Keep playing").bounding_box()
        double_tap(player, (box["x"] + box["width"] * share_of_width, box["y"] + 30))
        expect(player.dialog).to_have_count(0)
        assert player.draft() == "12.. 3"

    player.open("settings")
    switch = player.dialog.get_by_text("Move on to the next slot")
    switch.scroll_into_view_if_needed()
    double_tap(player, centre(switch))
    expect(player.dialog.get_by_label("Move on to the next slot")).not_to_be_checked()
    player.tap(switch)
    player.close()

    player.tap(player.colour(3), player.colour(4))
    double_tap(player, centre(player.action("undo")))
    assert player.draft() == "12.. 3"
    player.tap(player.colour(3), player.colour(4), player.action("validate"))
    player.outlast_double_press()
    double_tap(player, centre(player.action("share")))
    player.outlast_double_press()
    double_tap(player, centre(player.action("share-result")))
    expect(player.message).to_contain_text("Shared")
    assert player.page.evaluate("shares") == 1

    player.open("levels")
    player.press("open", "helper")
    player.press("helper", "classic")
    player.place("1122")
    double_tap(player, centre(player.action("validate")))
    expect(title).to_have_text("Row 1")
    assert player.clues() == []
    player.press("enter-clue")
    player.open("levels")
    player.press("open", "more-ways")
    player.outlast_double_press()
    player.action("open", "helper").scroll_into_view_if_needed()
    double_tap(player, centre(player.action("open", "helper")))
    expect(title).to_have_text("Helper for a real board")
    assert player.row(1) == "1122"


def test_a_double_click_or_a_key_pressed_twice_takes_one_step(visit):
    player = visit(saved("easy", ["1111"], "12.."), size=DESKTOP, touch=False)
    double_tap_erase(player)
    for key in ("Enter", "Space"):
        player.open("menu")
        player.press("new-game")
        player.dialog.get_by_role("button", name="Keep playing").focus()
        double_key(player, key)
        expect(player.dialog).to_have_count(0)
        assert player.draft() == "12.. 3"
    player.colour(5).focus()
    double_key(player, "Enter")
    assert player.draft() == "1255 4"


@pytest.mark.parametrize("played", [6, 9])
def test_the_rows_hold_still_under_a_finger_but_show_an_edit(visit, played):
    player = visit(saved("easy", ["1156"] * played, "12.."), size=(360, 560))
    rows = player.page.locator("[data-row]")
    before = rows.evaluate_all(ROWS_AT)
    peg = centre(player.slot(1))
    player.page.touchscreen.tap(*centre(player.action("clue", played)))
    expect(player.message).to_contain_text(f"Row {played}:")
    player.next_frame()
    assert rows.evaluate_all(ROWS_AT) == before
    double_tap(player, peg)
    player.next_frame()
    assert player.draft() == ".2.. 1"
    assert rows.evaluate_all(ROWS_AT) == before

    player.page.set_viewport_size({"width": 360, "height": 420})
    expect(player.page.locator(CURRENT)).to_be_in_viewport(ratio=1)
    player.page.locator("#rows").evaluate("rows => { rows.scrollTop = 0 }")
    expect(player.page.locator(CURRENT)).not_to_be_in_viewport()
    player.tap(player.colour(3))
    expect(player.page.locator(CURRENT)).to_be_in_viewport(ratio=1)


def test_a_failed_repaint_does_not_deny_the_row_that_was_played(visit):
    player = visit(saved(draft="1243"), may_fail=True)
    player.page.evaluate(BREAK_ONE_PAINT)
    player.press("validate")
    expect(player.message).to_contain_text("nothing was lost")
    assert player.clues() == [(2, 2)]
