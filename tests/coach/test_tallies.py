from itertools import product
from random import Random

import pytest

from codebreaker.rules import Clue, Turn
from codebreaker.rules.tallies import can_score, tallies_of
from tests.coach.positions import BOARDS, clue_for, fitting_codes, random_turns


def completions(rules, draft):
    """Fill the empty slots, adding no peg beyond the cap."""
    choices = [[peg] if peg else range(1, rules.colours + 1) for peg in draft]
    return [
        code
        for code in product(*choices)
        if all(code.count(peg) <= max(rules.max_copies, draft.count(peg)) for peg in set(code))
    ]


@pytest.mark.parametrize("board", BOARDS)
def test_a_partial_draft_fails_just_the_rows_that_no_completion_satisfies(board):
    rules = BOARDS[board]
    for seed in range(40):
        chance, turns = Random(seed), random_turns(rules, seed)
        empty = chance.sample(range(rules.pegs), chance.randint(1, 3 + (rules.colours < 7)))
        draft = tuple(
            None if slot in empty else chance.randint(1, rules.colours)
            for slot in range(rules.pegs)
        )
        codes = completions(rules, draft)
        shown = tallies_of(rules, tuple(turns), draft)
        for row, clue in turns:
            reachable = {clue_for(code, row) for code in codes}
            clues = [Clue(e, m) for e in range(rules.pegs + 1) for m in range(rules.pegs + 1 - e)]
            assert {c for c in clues if can_score(rules, draft, Turn(row, c))} == reachable
            assert shown.agrees_with(Turn(row, clue)) is (None if clue in reachable else False)


@pytest.mark.parametrize("board", ["easy", "crowded"])
def test_a_full_draft_fits_just_when_it_could_be_the_code(board):
    rules = BOARDS[board]
    for seed in range(3):
        turns = random_turns(rules, seed, 2)
        rows = product(range(1, rules.colours + 1), repeat=rules.pegs)
        fit = {row for row in rows if tallies_of(rules, tuple(turns), row).fits}
        assert fit == fitting_codes(rules, turns)
