"""Tallies and nudges, against brute force."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from codebreaker.coach.nudges import can_be_placed, nudge
from codebreaker.rules import LEVELS
from codebreaker.rules.tallies import tallies_of
from codebreaker.words import rich, words_for
from codebreaker.words.tallies import nudge_in_words
from codebreaker.work import finish
from tests.coach.positions import BOARDS, fitting_codes, random_turns, turns_of

SMALL = [name for name in BOARDS if name != "extreme"]


def shared(row, other):
    return (Counter(filter(None, row)) & Counter(other)).total()


def in_place(row, other):
    return sum(bool(peg) and peg == one for peg, one in zip(row, other, strict=True))


def positions(board, count):
    """Turns, and a draft that is empty, partial, full, or has the colours of a code that fits."""
    rules = BOARDS[board]
    for seed in range(count):
        chance, turns = Random(seed), tuple(random_turns(rules, seed))
        draft = [chance.randint(1, rules.colours) for _ in range(rules.pegs)]
        if seed % 4 == 1:
            draft = [peg if chance.random() < 0.6 else None for peg in draft]
        elif seed % 4 == 2 and board != "extreme":
            draft = chance.sample(min(fitting_codes(rules, turns)), rules.pegs)
        yield rules, turns, tuple(draft) if seed else (None,) * rules.pegs


@pytest.mark.parametrize("board", SMALL)
def test_a_tally_counts_what_a_draft_shares_and_only_a_code_that_fits_is_called_fitting(board):
    for rules, turns, draft in positions(board, 24):
        shown = tallies_of(rules, turns, draft)
        placing = all(draft) and all(shared(draft, row) == sum(clue) for row, clue in turns)
        assert shown.stage == ("places" if placing else "colours")
        for (row, clue), tally in zip(turns, shown.rows, strict=True):
            has, needs = (in_place, clue.exact) if placing else (shared, sum(clue))
            assert (tally.has, tally.needs) == (has(draft, row), needs)
            counted = [peg if slot in tally.slots else None for slot, peg in enumerate(row, 1)]
            assert has(counted, draft) == len(tally.slots) == tally.has
        codes = fitting_codes(rules, turns)
        assert shown.fits == (draft in codes)
        assert all(tallies_of(rules, turns, code).fits for code in sorted(codes)[:3])
        if all(draft) and rules.pegs < 8:
            placed = not codes.isdisjoint(permutations(draft))
            assert finish(can_be_placed(rules, turns, draft)) == placed


@pytest.mark.parametrize("board", BOARDS)
def test_nudges_reach_a_row_that_fits_one_change_at_a_time_for_true_reasons(board):
    for rules, turns, start in positions(board, 6 if board == "extreme" else 24):
        draft, changes = start, 0
        while found := finish(nudge(rules, turns, draft)):
            changed = sum(old != new for old, new in zip(draft, found.row, strict=True))
            assert changed == 1 or (changed == 2 and sorted(draft) == sorted(found.row))
            check_reason(rules, turns, draft, found)
            draft, changes = found.row, changes + 1
            assert changes < 2 * rules.pegs
        assert max(map(draft.count, draft)) <= rules.max_copies
        for row, clue in turns:
            assert (in_place(draft, row), shared(draft, row)) == (clue.exact, sum(clue))
        if board != "extreme":
            most = max(shared(start, code) for code in fitting_codes(rules, turns))
            assert shared(start, draft) == most


def check_reason(rules, turns, draft, found):
    row, clue = turns[found.turn]
    count, needs = (in_place, clue.exact) if found.stage == "places" else (shared, sum(clue))
    gap, gap_after = (abs(count(one, row) - needs) for one in (draft, found.row))
    if found.why == "mends":
        assert gap_after < gap
    elif found.why == "first-step":
        assert gap_after >= gap > 0
    elif found.why == "copies":
        (gone,) = Counter(draft) - Counter(found.row)
        assert draft.count(gone) > rules.max_copies
    else:
        assert all(shared(draft, row) == sum(clue) for row, clue in turns)
        assert found.why == "gap" or not finish(can_be_placed(rules, turns, draft))


@pytest.mark.parametrize(
    ("draft", "words"),
    [
        ((2, 1, 4, 5), "Your row has 3 of row 1’s pegs, but should have 2. Change "),
        (
            (1, 5, 2, 6),
            "Row 1 had 0 in the right place, but 1 of your pegs lines up with it. Swap",
        ),
        ((2, 1, 5, None), "Every row has a tick, but your row is not full yet. Add green."),
        ((2, 1, 5, 5), "The code can have purple once at most. Change purple to green."),
    ],
)
def test_a_nudge_gives_its_reason_and_then_its_change(draft, words):
    rules, turns, say = LEVELS["easy"], tuple(turns_of("1234=0,2")), words_for("en")
    found = finish(nudge(rules, turns, draft))
    assert rich.plain(say, nudge_in_words(say, rules, turns, draft, found)).startswith(words)
