"""The review and the statistics, in the page."""

from itertools import pairwise

from playwright.sync_api import expect

from codebreaker.rules import Game, Rules
from tests.support import MemoryStorage, keep_all, record, saved, store_on

STABLE = "[data-row], [data-slot], [data-clue], [data-board], [data-palette], [data-secret]"


def test_the_review_opens_on_the_slip_asks_its_question_and_leads_to_practice(visit):
    player = visit(saved("easy", ["1356", "2143", "1243", "1235", "1234"]))
    player.press("review")
    expect(player.dialog.locator("#verdict")).to_have_text("Row 4 could not be the code")
    expect(player.dialog.locator("[data-needs]")).to_have_count(3)
    player.press("review-ask")
    expect(player.dialog.locator("[data-question]")).to_be_visible()
    expect(player.dialog.locator(STABLE)).to_have_count(0)
    player.tap(player.dialog.get_by_role("button", name="Practise this"))
    expect(player.page.locator("[data-practice=slip] [data-clue]")).to_have_count(3)


def test_a_long_review_keeps_its_row_in_view_and_the_focus_on_its_button(visit):
    rows = ["345678"] * 12 + ["111220"]
    player = visit(saved("extreme", rows), size=(320, 568), touch=False)
    player.press("review")
    player.action("review-row", 12).press("Enter")
    expect(player.action("review-row", 12)).to_be_focused()
    expect(player.dialog.locator("#review-row-12")).to_be_in_viewport(ratio=0.9)
    expect(player.dialog.locator("#review-says")).to_contain_text("It repeated row 1.")


def test_charts_of_twenty_rows_can_be_read_on_the_narrowest_phone(visit):
    storage, game = MemoryStorage(saved()), Game(Rules(3, 4, 20, 1), (1, 2, 3))
    for number in range(20):
        won = record(identity=f"g{number}")._replace(game=game.play(game.code), ended=1 + number)
        keep_all(store_on(storage), [won])
        game = game.play((4, 4, 4))
    player = visit(storage.items, size=(320, 568))
    player.open("statistics")
    player.press("field", "group custom-3-4-20-1")
    expect(player.dialog.locator(".wins rect")).to_have_count(20)
    expect(player.dialog.locator(".trend circle")).to_have_count(39)
    boxes = player.dialog.locator(".wins .rows").evaluate_all(
        "all => all.map(text => text.getBoundingClientRect().toJSON())"
    )
    assert min(box["height"] for box in boxes) >= 11
    assert all(upper["bottom"] <= lower["top"] for upper, lower in pairwise(boxes))
    assert min(box["left"] for box in boxes) >= 0
