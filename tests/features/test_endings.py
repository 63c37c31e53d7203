"""The main button, during a game and after it."""

import re

import pytest

from codebreaker.app.preview import preview
from codebreaker.board.views.screen import screen
from tests.support import Tab


def main_button(tab):
    [button] = re.findall(r'<button[^>]*class="primary".*?</button>', screen(tab.model).markup)
    return button


@pytest.mark.parametrize(
    ("steps", "label"),
    [("open levels, table easy", "Guess"), ("open helper, helper classic", "Enter clue")],
)
def test_the_main_button_says_what_it_does(steps, label):
    assert f">{label}<" in main_button(Tab().do(steps))


def test_the_main_button_looks_ready_only_for_a_full_row():
    tab = Tab().do("place 1, place 2, place 3")
    assert "data-partial" in main_button(tab)
    assert "data-partial" not in main_button(tab.do("place 4"))


def test_a_new_best_is_told_with_the_result():
    shown = Tab().play("1...").win().do("new-game").win().shown()
    assert shown.count("A new record") == 1
    assert "The coach averages" not in shown


def test_a_good_win_leads_to_the_next_level():
    tab = Tab().win()
    assert "Try Medium" in main_button(tab)
    assert 'data-action="new-game"' in screen(tab.model).markup
    assert tab.do("next-level medium").model.bookmark == "medium"


@pytest.mark.parametrize("harder", ["medium", "hard"])
def test_a_good_win_offers_no_level_to_a_player_who_has_moved_up(harder):
    tab = Tab().do(f"open levels, table {harder}").win().do("new-game")
    tab.do("open levels, table easy").win()
    assert "New game" in main_button(tab)
    assert preview(tab.model)["main"] is None


def test_a_level_with_a_game_under_way_is_not_offered():
    tab = Tab().do("open levels, table medium").play("1....")
    assert "New game" in main_button(tab.do("open levels, table easy").win())


def test_a_level_that_was_only_looked_at_is_still_offered():
    tab = Tab().do("open levels, table medium, open levels, table easy").win()
    assert "Try Medium" in main_button(tab)


def test_a_slow_win_leads_to_another_game():
    assert "New game" in main_button(Tab().play(*["1..."] * 6).win())


def test_the_hardest_level_leads_to_another_game():
    assert "New game" in main_button(Tab().do("open levels, table extreme").win())


def test_a_loss_leads_to_the_review():
    tab = Tab().play(*["1111"] * 10)
    assert 'data-action="review"' in main_button(tab)
    assert 'data-action="new-game"' in screen(tab.model).markup


def test_luck_is_named_after_a_lucky_win_but_not_against_devious():
    assert "Luck lent a hand" in Tab().win().wait().shown()
    tab = Tab().do("#devious=easy")
    while tab.model.table.playing:
        tab.win()
    assert not re.search("Luck|unkind", tab.wait().shown())
