import random
from collections import Counter
from itertools import permutations, product

import pytest

from codebreaker.rules import LEVELS, Clue, RuleError, parse_row, score
from codebreaker.rules.scoring import verdicts


def score_by_counting(code, guess):
    """The textbook formula, which shares no step with the scorer's claiming of pegs."""
    exact = sum(map(lambda a, b: a == b, code, guess))
    shared = sum(min(code.count(colour), guess.count(colour)) for colour in set(code))
    return exact, shared - exact


@pytest.mark.parametrize(
    ("code", "guess", "exact", "misplaced"),
    [
        ("1234", "1243", 2, 2),
        ("1234", "2341", 0, 4),
        ("1234", "1111", 1, 0),
        ("1234", "1122", 1, 1),
        ("1234", "5566", 0, 0),
        ("22134", "22222", 2, 0),
        ("22134", "32222", 1, 2),
        ("1234", ".1..", 0, 1),
        ("1234", "123.", 3, 0),
        ("111220", "021111", 1, 4),
        ("1234", "5115", 0, 1),
        ("1123", "3111", 1, 2),
        ("1122", "2211", 0, 4),
    ],
)
def test_worked_cases(code, guess, exact, misplaced):
    assert score(parse_row(code), parse_row(guess)) == Clue(exact=exact, misplaced=misplaced)


def test_every_pair_on_easy_agrees_with_an_independent_scorer():
    guesses = list(product([None, *range(1, 7)], repeat=4))
    for code in permutations(range(1, 7), 4):
        assert [score(code, g) for g in guesses] == [score_by_counting(code, g) for g in guesses]


@pytest.mark.parametrize("level", ["medium", "hard", "extreme"])
def test_properties_of_the_larger_levels(level):
    rules, source = LEVELS[level], random.Random(level)
    for _ in range(1500):
        code, other = rules.draw_code(source), rules.draw_code(source)
        guess = tuple(source.choices([None, *range(1, rules.colours + 1)], k=rules.pegs))
        clue = score(code, guess)
        order = source.sample(range(rules.pegs), rules.pegs)
        assert clue == score_by_counting(code, guess)
        assert clue != (rules.pegs - 1, 1)
        assert sum(clue) <= rules.pegs - guess.count(None)
        assert clue == score(tuple(code[i] for i in order), tuple(guess[i] for i in order))
        assert score(code, other) == score(other, code)
        assert score(code, code) == (rules.pegs, 0)


# Codes per clue for 4 pegs and 6 colours, in the order of CLUES. The figures are those published
# in "Mastermind Strategies", http://serkangur.freeservers.com/.
CLUES = [(e, m) for e in range(5) for m in range(5 - e) if (e, m) != (3, 1)]
FIRST_MOVES = {
    "1111": [625, 0, 0, 0, 0, 500, 0, 0, 0, 150, 0, 0, 20, 1],
    "1112": [256, 308, 61, 0, 0, 317, 156, 27, 0, 123, 24, 3, 20, 1],
    "1122": [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1],
    "1123": [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1],
    "1234": [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1],
}


@pytest.mark.parametrize("opener", FIRST_MOVES)
def test_published_first_move_table(opener):
    sizes = Counter(score(code, parse_row(opener)) for code in product(range(1, 7), repeat=4))
    assert [sizes[clue] for clue in CLUES] == FIRST_MOVES[opener]


def test_verdicts_tell_surplus_copies_from_absent_colours():
    earned = verdicts(parse_row("221345"), parse_row("32226."))
    assert earned == ["misplaced", "exact", "misplaced", "surplus", "absent", "empty"]


@pytest.mark.parametrize(
    ("code", "guess", "cause"),
    [((1, 2), (1,), "1 slots"), ((1, None), (1, None), "empty slot"), ("12", "12", "parse_row")],
)
def test_rows_that_cannot_be_scored(code, guess, cause):
    with pytest.raises(RuleError, match=cause):
        score(code, guess)
