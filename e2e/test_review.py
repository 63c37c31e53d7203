"""The review and the statistics, in the page."""

from itertools import pairwise

from playwright.sync_api import expect

from codebreaker.rules import Game, Rules
from e2e.player import DESKTOP, PHONE
from tests.support import MemoryStorage, Tab, keep_all, record, saved, store_on

STABLE = "[data-row], [data-slot], [data-clue], [data-board], [data-palette], [data-secret]"


def resize(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})


def test_the_review_opens_on_the_turning_point_and_replays_from_it(visit):
    player = visit(saved("easy", ["1356", "2143", "1243", "1235", "1234"]))
    player.press("review")
    expect(player.dialog.locator("#verdict")).to_have_text("After row 3, only one code was left.")
    expect(player.dialog.locator("[data-verdict]").nth(3)).to_have_text("Wasted")
    expect(player.dialog.locator("#review-tally")).to_be_in_viewport(ratio=1)
    player.press("review-row", 4)
    expect(player.dialog.locator(".review-detail")).to_contain_text("The coach would have played")
    expect(player.dialog.locator(STABLE)).to_have_count(0)
    player.tap(player.dialog.get_by_role("button", name="Find it"))
    assert len(player.clues()) == 3
    assert player.secret() == ""
    player.play("1234")
    expect(player.message).to_contain_text("does not count")


def test_the_review_sits_beside_the_board_and_follows_the_window(visit):
    player = visit(saved("extreme", ["345678"] * 3 + ["111220"]), size=DESKTOP, touch=False)
    player.press("review")
    player.page.wait_for_selector("#side #verdict")
    player.action("review-row", 2).press("Enter")
    expect(player.action("review-row", 2)).to_be_focused()
    expect(player.action("new-game")).to_be_in_viewport(ratio=1)
    resize(player, PHONE)
    expect(player.dialog.locator(".review-detail")).to_contain_text("ruled no code out")
    resize(player, DESKTOP)
    expect(player.page.locator("#side .review-detail")).to_contain_text("ruled no code out")
    expect(player.dialog).to_have_count(0)
    player.press("review")
    expect(player.page.locator("#verdict")).to_have_count(0)


def test_a_puzzles_solution_is_stepped_through_by_key(visit):
    answered = Tab(saved()).ask("#puzzle=4242").play("1111")
    player = visit(answered.storage.items, size=(320, 568), touch=False)
    player.press("review")
    forward = player.dialog.get_by_role("button", name="Next")
    forward.press("Enter")
    expect(player.dialog).to_contain_text("Step 2 of")
    expect(forward).to_be_focused()
    expect(player.dialog.locator(STABLE)).to_have_count(0)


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
    expect(player.dialog.locator(".trend circle")).to_have_count(40)
    boxes = player.dialog.locator(".wins .rows").evaluate_all(
        "all => all.map(text => text.getBoundingClientRect().toJSON())"
    )
    assert min(box["height"] for box in boxes) >= 11
    assert all(upper["bottom"] <= lower["top"] for upper, lower in pairwise(boxes))
    assert min(box["left"] for box in boxes) >= 0
