import random
from collections import Counter
from itertools import product

import pytest

from codebreaker.rules import LEVELS, Game, RuleError, Rules
from codebreaker.rules.levels import BOARDS, page_rules


def test_the_four_levels():
    assert list(LEVELS.items()) == [
        ("easy", Rules(4, 6, 10, 1)),
        ("medium", Rules(5, 8, 12, 1)),
        ("hard", Rules(5, 9, 12, 2)),
        ("extreme", Rules(6, 10, 14, 3)),
    ]


def test_the_boards_are_the_levels_and_the_classic_game():
    assert dict(BOARDS) == {**LEVELS, "classic": Rules(4, 6, 10, 4)}


def legal_codes(rules):
    for code in product(range(1, rules.colours + 1), repeat=rules.pegs):
        try:
            yield Game(rules, code).code
        except RuleError:
            continue


@pytest.mark.parametrize(("level", "count"), [("easy", 360), ("medium", 6720), ("hard", 52920)])
def test_number_of_legal_codes(level, count):
    assert sum(1 for _ in legal_codes(LEVELS[level])) == count


@pytest.mark.parametrize("rules", [LEVELS["easy"], Rules(4, 3, 10, 2), Rules(4, 2, 10, 3)])
def test_the_draw_is_uniform(rules):
    codes, source, expected = list(legal_codes(rules)), random.Random(7), 100
    drawn = Counter(rules.draw_code(source) for _ in range(expected * len(codes)))
    chi_square = sum((drawn[code] - expected) ** 2 / expected for code in codes)
    freedom = len(codes) - 1
    assert set(drawn) == set(codes)
    assert chi_square < freedom + 4 * (2 * freedom) ** 0.5


def test_hard_draws_repeats_as_often_as_they_occur():
    # 15,120 of the 52,920 codes have no repeat. Drawing from a bag would give 47%.
    source = random.Random(7)
    plain = sum(len(set(LEVELS["hard"].draw_code(source))) == 5 for _ in range(10_000))
    assert plain / 10_000 == pytest.approx(15120 / 52920, abs=0.02)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ((0, 6, 10, 1), "pegs"),
        ((9, 10, 10, 1), "pegs"),
        ((4, 11, 10, 1), "colours"),
        ((4, 1, 10, 4), "colours"),
        ((4, 6, 0, 1), "rows"),
        ((4, 6, 101, 1), "rows"),
        ((4, 6, 10, 101), "max_copies"),
        ((4, 6, 10, 0), "max_copies"),
        ((4.0, 6, 10, 1), "whole number"),
        ((True, 6, 10, 1), "whole number"),
        ((5, 2, 10, 2), "cannot fill 5 pegs"),
    ],
)
def test_illegal_rules_name_the_cause(values, cause):
    with pytest.raises(RuleError, match=cause):
        Rules(*values)


@pytest.mark.parametrize("sizes", [(1, 2, 1, 1), (8, 10, 100, 100), (6, 3, 10, 2)])
def test_rules_at_the_limits_can_be_played(sizes):
    code = Rules(*sizes).draw_code(random.Random(7))
    assert Game(Rules(*sizes), code).play(code).status == "won"


def test_a_code_is_drawn_from_a_generator_rather_than_a_seed():
    with pytest.raises(RuleError, match="Random, not from 7"):
        LEVELS["easy"].draw_code(7)


@pytest.mark.parametrize("sizes", [(3, 2, 1, 2), (4, 6, 10, 1), (8, 10, 20, 8)])
def test_the_page_takes_boards_up_to_its_limits(sizes):
    assert page_rules(*sizes) == Rules(*sizes)


@pytest.mark.parametrize(
    "sizes",
    [
        (2, 6, 10, 1),
        (9, 10, 10, 1),
        (4, 1, 10, 4),
        (4, 11, 10, 1),
        (4, 6, 0, 1),
        (4, 6, 21, 1),
        (4, 6, 10, 0),
        (4, 6, 10, 9),
        (4, 6, 10),
    ],
)
def test_the_page_refuses_boards_that_it_cannot_show(sizes):
    with pytest.raises(RuleError, match="no board has the sizes"):
        page_rules(*sizes)
