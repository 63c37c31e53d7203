import random
import re
from collections import Counter

import pytest

from codebreaker.features.devious.feature import COACH_AT_WORST
from codebreaker.rules import LEVELS, format_row, parse_row, score
from tests.support import Tab, all_codes


def corner(tab):
    """Play codes that fit until the adversary has nowhere left to go."""
    while tab.model.table.playing:
        tab.win()
    return tab


@pytest.mark.parametrize(("level", "seed"), [("easy", 0), ("easy", 1), ("easy", 2), ("medium", 3)])
def test_each_row_gets_the_clue_that_keeps_the_most_codes(level, seed):
    tab, chance = Tab(seed=seed).do(f"#devious={level}"), random.Random(seed)
    codes = all_codes(LEVELS[level])
    while tab.model.table.playing:
        row = chance.choice(codes if chance.random() < 0.7 else all_codes(LEVELS[level]))
        sizes = Counter(score(code, row) for code in codes)
        clue = tab.play(format_row(row)).model.game.turns[-1].clue
        assert sizes[clue] == max(sizes.values())
        assert (clue.exact == len(row)) == (codes == [row])
        codes = [code for code in codes if score(code, row) == clue]
        tab = tab.reloaded()
    assert tab.model.record.revealed in codes


def test_ties_are_broken_differently_from_game_to_game():
    def clues(seed):
        tab = Tab(seed=seed).do("#devious=easy").play("123.")
        return tab.play("1...", ".2..", "..3.", "4...", ".5..").model.game.turns

    assert len({clues(seed) for seed in range(12)}) > 1


def test_giving_up_shows_a_code_that_fits_every_clue():
    tab = Tab().do("#devious=hard").play("11234", "56789").do("new-game, give-up")
    code = tab.model.record.revealed
    assert all(score(code, row) == clue for row, clue in tab.model.game.turns)
    assert "one that fits all the clues" in tab.shown()


def test_input_that_comes_while_the_adversary_thinks_goes_to_the_next_row():
    tab = Tab().do("#devious=extreme").enter("112233").do("validate, place 4")
    assert tab.model.game.turns[0].row == parse_row("112233")
    assert tab.draft == "4..... 2"


def test_it_has_a_best_a_share_and_a_review_without_luck():
    tab = corner(Tab().do("open devious, table devious-easy"))
    assert tab.reloaded().model.best == len(tab.model.game.turns)
    assert tab.shared().endswith("#devious=easy")
    assert "lucky" not in tab.ask("review").shown()
    assert tab.do("table easy").model.best is None


def test_it_says_how_many_codes_it_has_left_and_what_the_coach_needs():
    tab = Tab().do("#devious=easy").play("1234").wait()
    ((row, clue),) = tab.model.game.turns
    left = sum(score(code, row) == clue for code in all_codes(tab.model.game.rules))
    assert f"It has {left} codes left to hide among." in tab.shown()
    rows = len(corner(tab).model.game.turns)
    assert f"You took {rows}. The coach needs up to 5." in tab.shown()


def test_the_coachs_worst_is_the_measured_one(request):
    table = (request.config.rootpath / "docs/coach-strength.md").read_text()
    for level, rows in COACH_AT_WORST.items():
        assert re.search(rf"\| {level.title()} \| \d+ \|.*\| {rows}( in the sample)? \|", table)
