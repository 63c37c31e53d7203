import random
from dataclasses import replace

import pytest

from codebreaker.coach.choosing.review import reviewing
from codebreaker.coach.choosing.suggestions import suggest
from codebreaker.coach.work import finish
from codebreaker.rules import LEVELS, Clue, RuleError, Rules, Turn, parse_row, score
from tests.support import all_codes

EASY = LEVELS["easy"]
BOARDS = {**LEVELS, "eight-pegs": Rules(8, 5, 12, 2)}


def review(rules, secret, *rows):
    turns = [Turn(parse_row(row), score(parse_row(secret), parse_row(row))) for row in rows]
    return finish(reviewing(rules, turns, len(turns) - 1))


@pytest.mark.parametrize("name", BOARDS)
def test_counts_agree_with_brute_force(name):
    rules, chance = BOARDS[name], random.Random(name)
    # A first clue of nothing rules colours out, which keeps the brute force short.
    kept = 6 if name == "extreme" else rules.colours
    left = all_codes(replace(rules, colours=kept))
    turns = [Turn((7, 8, 9, 10, None, 7), Clue(0, 0))] if kept < rules.colours else []
    secret = chance.choice(left)
    for _ in range(5):
        row = tuple(chance.randint(0, rules.colours) or None for _ in secret)
        turns.append(Turn(row, score(secret, row)))
        clues = [score(code, row) for code in left]
        found = finish(reviewing(rules, turns, len(turns) - 1))
        assert found.before == len(left)
        assert found.after == clues.count(turns[-1].clue)
        assert found.coach_row == suggest(rules, turns[:-1])
        assert found.loss >= 0
        left = [code for code, clue in zip(left, clues, strict=True) if clue == turns[-1].clue]


@pytest.mark.parametrize("name", BOARDS)
def test_the_coachs_rows_lose_nothing_under_any_renaming(name):
    rules, chance = BOARDS[name], random.Random(name)
    secret, opener = rules.draw_code(chance), suggest(rules, [])
    mirrored = tuple(rules.colours + 1 - peg for peg in reversed(opener))
    assert finish(reviewing(rules, [Turn(mirrored, score(secret, mirrored))], 0)).loss == 0
    turns = []
    while not turns or turns[-1].row != secret:
        row = suggest(rules, turns)
        turns.append(Turn(row, score(secret, row)))
    assert {finish(reviewing(rules, turns, n)).loss for n in range(len(turns))} == {0}


def test_the_loss_ignores_the_clue_drawn_and_later_turns():
    first, row = Turn(parse_row("1234"), Clue(1, 1)), parse_row("15.5")
    secrets = [code for code in all_codes(EASY) if score(code, first.row) == first.clue]
    games = [[first, Turn(row, score(code, row)), Turn(code, Clue(4, 0))] for code in secrets]
    assert len({finish(reviewing(EASY, turns, 1)).loss for turns in games}) == 1


def test_the_loss_ranks_rows_as_a_player_would():
    losses = [review(EASY, "6543", row).loss for row in ("1...", "11.2", "1234")]
    assert losses[0] > losses[1] > losses[2]


def test_a_row_that_tells_nothing_loses_a_whole_row():
    again = review(LEVELS["hard"], "22134", "1.345", "1.345")
    assert again.loss == 100
    assert again.after == again.before


def test_with_one_code_left_only_that_code_loses_nothing():
    known = ("1...", ".2..", "..3.", "...4")
    assert review(EASY, "1234", *known, "1234").loss == 0
    assert review(EASY, "1234", *known, "1235").loss == 100


def test_on_the_last_row_only_a_chance_to_win_counts():
    rules = replace(EASY, rows=2)
    assert review(rules, "1256", "1234", "1265").loss == 0
    assert review(rules, "1256", "1234", "1355").loss == 100


@pytest.mark.parametrize("index", [-1, 1, "0"])
def test_a_turn_that_was_not_played_is_refused(index):
    with pytest.raises(RuleError, match="no turn"):
        finish(reviewing(EASY, [Turn(parse_row("1234"), Clue(1, 1))], index))


def test_an_impossible_clue_is_refused():
    with pytest.raises(RuleError, match="no code fits"):
        finish(reviewing(EASY, [Turn(parse_row("1234"), Clue(3, 1))], 0))
