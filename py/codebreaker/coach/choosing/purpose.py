"""What a row is for: what it tests, and how many codes it may leave."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.coach.codes.conflicts import provable_facts, some_fitting
from codebreaker.coach.factbits import copies_of, each, fact_of, pegs_of, undecided
from codebreaker.rules import Row, Rules, Turn, verdicts
from codebreaker.work import Work


class Purpose(NamedTuple):
    """A row's use. One that does not fit is a probe."""

    row: Row
    fits: bool
    colours: tuple[int, ...]
    """Its colours of which the clues do not yet say whether the code has that many."""
    slots: tuple[int, ...]
    """The slots whose pegs may or may not be in place."""
    before: int
    at_worst: int
    """The most codes that a clue other than a win can leave."""


def purpose_of(rules: Rules, turns: Sequence[Turn], row: Row) -> Work[Purpose]:
    """Say what playing this row next would find out."""
    codes = yield from some_fitting(rules, turns)
    counts = yield from codes.counts_by_clue(row)
    still_open = undecided((yield from provable_facts(rules, turns)))
    colours = {fact_of(bit).colour for bit in each(copies_of(row) & still_open)}
    slots = [fact_of(bit).number for bit in each(pegs_of(row) & still_open)]
    at_worst = max((n for clue, n in counts.items() if clue.exact < rules.pegs), default=0)
    fits = verdicts.fits(rules, turns, row)
    return Purpose(row, fits, tuple(sorted(colours)), tuple(sorted(slots)), codes.count, at_worst)
