import re

import pytest
from playwright.sync_api import expect

from tests.support import Tab, saved

REFUSE = "() => Promise.reject(new DOMException('', '{}'))"
RECORD = "async (what) => { window.delivered = what.text ?? what }"


def choose_mode(player, name):
    player.open("levels")
    way = player.dialog.get_by_role("button", name=name)
    if not way.count():
        player.press("open", "more-ways")
    player.tap(way)


def test_a_puzzle_is_made_offline_and_shared_by_its_address(visit, host):
    player = visit(offline=True).offline_ready()
    host.stop()
    choose_mode(player, "Puzzles")
    player.press("new-puzzle", 2)
    player.page.wait_for_url("**/#puzzle=*")
    first = player.row(1)
    player.page.evaluate("localStorage.clear()")
    expect(player.reload().message).to_contain_text("Only one code fits")
    player.play(player.row(1))
    expect(player.message).to_contain_text("Not the code")
    assert player.row(1) == first


def test_a_challenge_goes_from_one_player_to_another(visit):
    setter = visit(script=f"navigator.share = {RECORD}")
    choose_mode(setter, "Challenge a friend")
    setter.press("compose", "classic")
    setter.place("6616")
    setter.press("validate")
    expect(setter.message).to_contain_text("Shared")
    link = setter.page.evaluate("delivered").split()[-1]
    assert "6616" not in link.partition("#")[2].split("-")

    friend = visit(saved("easy", ["5555"]), address=link[:-2])
    expect(friend.message).to_contain_text("link is damaged")
    assert friend.row(1) == "5555"
    friend.page.goto(link)
    expect(friend.board).to_have_attribute("data-level", "classic")
    friend.reload().play("6616")
    assert friend.status() == "won"


def test_a_custom_board_has_the_size_that_was_chosen(visit):
    player = visit(size=(320, 568))
    choose_mode(player, "Custom board")
    for label, value in (("Pegs", 8), ("Colours", 10), ("Rows", 20), ("Copies", 2)):
        player.dialog.get_by_label(label).select_option(str(value))
    player.press("custom")
    expect(player.board).to_have_attribute("data-level", "custom")
    expect(player.slot(8)).to_be_visible()
    expect(player.colour(10)).to_be_visible()


@pytest.mark.parametrize(("pegs", "colours"), [(8, 10), (3, 2)])
def test_the_largest_and_smallest_boards_fit_a_small_phone_and_have_a_coach(visit, pegs, colours):
    fields = f"field pegs={pegs}, field colours={colours}, field rows=20, field max_copies=2"
    seeded = (Tab(saved(), seed=seed).do(f"open custom, {fields}, custom") for seed in range(50))
    with_one_red = next(tab for tab in seeded if tab.model.game.code.count(1) == 1)
    player = visit(with_one_red.storage.items, size=(320, 568))
    player.play("1" * pegs)
    expect(player.page.locator("[data-clue] .tray")).to_be_in_viewport(ratio=1)
    assert player.slot(pegs).bounding_box()["width"] >= 24
    player.press("hint")
    player.press("ask")
    expect(player.page.locator("[data-question]")).to_contain_text("must be in the code")


def test_the_helper_names_an_impossible_clue_and_lets_it_be_corrected(visit):
    player = visit()
    choose_mode(player, "Helper")
    player.press("helper", "easy")
    player.place("1234")
    player.press("validate")
    player.tap(player.page.locator("#exact-3"), player.page.locator("#misplaced-1"))
    player.press("enter-clue")
    expect(player.message).to_contain_text("No code gives row 1 this clue")
    player.reload().press("clue", 1)
    player.tap(player.page.locator("#misplaced-0"))
    player.press("enter-clue")
    expect(player.message).to_contain_text("8 codes are still possible")


def test_statistics_follow_another_tab_and_open_a_review(visit):
    player = visit(Tab(saved("easy", ["1111"] * 9)).win().do("new-game").storage.items)
    other = visit(beside=player)
    player.open("statistics")
    figures = player.dialog.get_by_role("definition")
    expect(figures).to_have_text(["1", "1", "1", "1", "10", "10.0"])
    other.play("1111")
    other.open("menu")
    other.press("new-game")
    other.press("give-up")
    expect(figures.first).to_have_text("2")
    expect(figures.nth(1)).to_have_text("1")
    expect(player.dialog.locator(".trend circle")).to_have_count(1)
    player.press("past-game", "test-easy")
    expect(player.dialog.locator("#review-turns button")).to_have_count(10)


def test_sharing_claims_only_what_happened(visit):
    player = visit(saved("easy", ["1356", "1234"]))
    denied = REFUSE.format("NotAllowedError")
    for sheet, clipboard, claim in (
        (RECORD, denied, "Shared"),
        ("undefined", RECORD, "Copied"),
        (denied, RECORD, "Copied"),
        (REFUSE.format("AbortError"), RECORD, None),
        (denied, denied, None),
    ):
        arrange = f"navigator.share = {sheet}; navigator.clipboard.writeText = {clipboard}"
        player.page.evaluate(f"() => {{ window.delivered = ''; {arrange} }}")
        player.press("share")
        player.press("share-result")
        if claim:
            expect(player.message).to_contain_text(claim)
            assert "⚫⚪➖➖" in player.page.evaluate("delivered")
        else:
            assert "⚫⚪➖➖" in player.dialog.get_by_role("textbox").input_value()
            player.close()
            expect(player.message).not_to_contain_text(re.compile("Shared|Copied"))
