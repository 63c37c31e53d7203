import random

import pytest
from playwright.sync_api import expect

from codebreaker.rules import LEVELS, format_row, score
from tests.support import all_codes, saved


def play_from_the_clues(player, rules):
    """Always play a code that fits every clue on screen."""
    codes = all_codes(rules)
    chance = random.Random(1)
    while player.status() == "playing":
        guess = chance.choice(codes)
        player.play(format_row(guess))
        clue = player.clues()[-1]
        codes = [code for code in codes if score(code, guess) == clue]


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_is_won_by_reading_the_clues(visit, level):
    player = visit(reduced_motion="no-preference")
    player.open("levels")
    player.press("table", level)
    expect(player.board).to_have_attribute("data-level", level)
    expect(player.page.locator("[data-palette] [data-colour]")).to_have_count(LEVELS[level].colours)
    expect(player.page.locator("[data-row]")).to_have_count(LEVELS[level].rows)
    play_from_the_clues(player, LEVELS[level])
    rows = len(player.clues())
    assert player.status() == "won"
    assert player.secret() == player.row(rows)
    expect(player.message).to_contain_text(f"Cracked in {rows} row")
    expect(player.page.locator("[data-verdict]")).to_have_count(rows - 1)
    player.outlast_double_press()
    player.press("new-game")
    assert player.status() == "playing"
    assert player.clues() == []
    assert player.secret() == ""


def test_a_win_on_the_last_row_is_still_a_win_after_a_reload(visit):
    player = visit(saved("easy", ["1111"] * 9))
    player.play("1234")
    player.reload()
    assert player.status() == "won"
    expect(player.message).to_contain_text("Cracked in 10 rows")


def test_after_a_loss_the_code_stays_beside_the_rows(visit):
    player = visit(saved("easy", ["1111"] * 9))
    player.play("1243")
    player.outlast_double_press()
    player.page.keyboard.press("Enter")
    player.reload()
    assert player.status() == "lost"
    assert player.secret() == "1234"
    assert len(player.clues()) == 10
    expect(player.page.locator("[data-secret]")).to_be_in_viewport()
    expect(player.message).to_contain_text("Out of rows")


def test_a_reload_or_a_return_mid_row_loses_nothing(visit, host):
    player = visit(saved())
    player.play("5511", "2.6.")
    player.tap(player.colour(1), player.colour(2), player.slot(4))
    player.reload()
    player.page.goto("about:blank")
    player.page.go_back()
    player.ready()
    assert player.row(1) == "5511"
    assert player.row(2) == "2.6."
    assert player.draft() == "12.. 4"
    player.tap(player.colour(4), player.colour(3), player.action("validate"))
    assert player.status() == "won"


def test_levels_keep_their_games_and_their_addresses(visit):
    player = visit(saved("easy", ["1111"]), address="#level=hard")
    player.play("99...")
    player.open("levels")
    player.press("table", "easy")
    player.page.wait_for_url("**/#level=easy")
    assert player.reload().row(1) == "1111"
    player.page.evaluate("location.hash = 'level=hard'")
    expect(player.board).to_have_attribute("data-level", "hard")
    assert player.row(1) == "99..."


def test_starting_over_asks_first_then_shows_the_code(visit):
    player = visit(saved("easy", ["1111"]))
    for answer, status in (("Keep playing", "playing"), ("Give up", "lost")):
        player.open("menu")
        player.press("new-game")
        player.tap(player.dialog.get_by_role("button", name=answer))
        assert player.status() == status
    assert player.secret() == "1234"


def test_a_fault_in_the_game_gets_a_plain_message(visit):
    player = visit(saved(), may_fail=True)
    player.colour(1).evaluate("peg => peg.dataset.value = 'tampered'")
    player.tap(player.colour(1))
    expect(player.message).to_contain_text("Something went wrong")
    assert "Traceback" not in player.page.content()
    player.tap(player.colour(2))
    assert player.draft() == "2... 2"
