"""Verdicts, against a brute force that scores every code."""

from collections import Counter
from math import log2

import pytest

from codebreaker.coach.choosing.judging import judging, judging_last
from codebreaker.rules import LEVELS, Rules, score
from codebreaker.work import finish
from tests.coach.players import played_game
from tests.support import all_codes, record


def rows_still_needed(codes, row):
    """The estimate in docs/coach-strength.md, in floating point."""
    parts = Counter(score(code, row) for code in codes if code != row).values()
    return sum(2 * n - 1 + (n * log2(n) - 2 * (n - 1)) / 4 for n in parts)


@pytest.mark.parametrize("rules", [LEVELS["easy"], Rules(3, 5, 8, 3)])
def test_every_verdict_is_what_brute_force_gives(rules):
    seen = set()
    for seed in range(25):
        turns, codes = played_game(rules, "random", seed), all_codes(rules)
        verdicts = finish(judging(rules, turns)).by_row
        assert list(verdicts) == list(range(2, len(turns) + 1))
        for number, (row, clue) in enumerate(turns, 1):
            before, codes = codes, [code for code in codes if score(code, row) == clue]
            if number == 1:
                continue
            costs = sorted(rows_still_needed(before, code) for code in before)
            is_probe = rows_still_needed(before, row) <= costs[len(costs) // 2] + 1e-6
            sizes = Counter(score(code, row) for code in before).values()
            average = sum(n * n for n in sizes) / len(before)
            if row in before or (is_probe and number < rules.rows):
                expected = "sound"
            else:
                expected = "useful" if min(len(codes), average) <= len(before) / 2 else "slip"
            assert verdicts[number] == expected
            seen.add((expected, row in before))
    assert len(seen) == 4


@pytest.mark.parametrize("player", ["fitting", "coach"])
@pytest.mark.parametrize("level", LEVELS)
def test_rows_that_fit_and_the_coachs_are_all_sound(level, player):
    for seed in range(2):
        turns = played_game(LEVELS[level], player, seed)
        assert set(finish(judging(LEVELS[level], turns)).verdicts) == {"sound"}


def test_a_repeated_row_is_a_slip_that_rules_nothing_out():
    game = record("easy", ["1356", "1356"]).game
    judged = finish(judging_last(game.rules, game.turns))
    assert (judged.verdict, judged.after) == ("slip", judged.before)


def test_a_win_at_the_first_row_is_luck():
    game = record("medium", ["12345"]).game
    assert finish(judging(game.rules, game.turns)) == ((), "kind")
