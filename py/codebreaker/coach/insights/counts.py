"""Every count that a player can make from one row, two rows or the rules.

Each is a sum: the true claims of `plus`, less those of `minus`, come to `total`. On Medium, a row
12345 that scores 3 gives "3 of 1, 2, 3, 4 and 5 are in", and so "2 of 6, 7 and 8 are in".
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from codebreaker.coach.factbits import (
    AT_LEAST,
    IN_SLOT,
    FactBits,
    about,
    any_colour_in,
    copies_of,
    every_claim,
    in_slot,
    nth_copy,
    opposite,
    pegs_of,
)
from codebreaker.coach.insights.insight import Argument
from codebreaker.rules import Rules, Turn

# Rows that differ by more pegs than this, counting both rows', are too hard to compare by eye.
_MOST_CHANGED = 4


class Sum(NamedTuple):
    """A count. `named` are the pegs that its sentence lists."""

    argument: Argument
    rows: tuple[int, ...]
    total: int
    plus: FactBits
    minus: FactBits = 0
    named: FactBits = 0


def sums(rules: Rules, turns: Sequence[Turn], known: FactBits) -> Iterator[Sum]:
    """Yield the counts, those of one row first."""
    for index, turn in enumerate(turns):
        yield from _of_a_row(rules, turn, (index,))
    for pair in combinations(range(len(turns)), 2):
        yield from _of_changes(turns, pair)
        yield from _of_two_totals(rules, turns, pair, known)
    yield from _of_the_rules(rules)


def _of_a_row(rules: Rules, turn: Turn, rows: tuple[int, ...]) -> Iterator[Sum]:
    row, clue = turn
    played, total = copies_of(row), sum(clue)
    if total == played.bit_count():
        yield Sum("all-scored", rows, total, played)
    else:
        yield Sum("row-total" if total else "nothing-scored", rows, total, played)
    if 0 < total < rules.pegs:
        yield Sum("left-out", rows, rules.pegs - total, every_claim(rules) & AT_LEAST & ~played)
    if total:
        yield Sum("row-exact" if clue.exact else "none-in-place", rows, clue.exact, pegs_of(row))
    if clue.exact and not clue.misplaced:
        for slot, colour in enumerate(row):
            if colour and row.count(colour) == 1:
                yield Sum("none-misplaced", rows, 0, in_slot(colour, slot), nth_copy(colour, 1))


def _of_changes(turns: Sequence[Turn], pair: tuple[int, int]) -> Iterator[Sum]:
    one, other = (turns[index] for index in pair)
    ways: list[tuple[Argument, FactBits, FactBits, int]] = [
        (
            "changed-colours",
            copies_of(one.row),
            copies_of(other.row),
            sum(one.clue) - sum(other.clue),
        ),
        ("changed-slots", pegs_of(one.row), pegs_of(other.row), one.clue.exact - other.clue.exact),
    ]
    for argument, first, second, gap in ways:
        if first & second and (first ^ second).bit_count() <= _MOST_CHANGED:
            yield Sum(argument, pair, gap, first & ~second, second & ~first)


def _of_two_totals(
    rules: Rules, turns: Sequence[Turn], pair: tuple[int, int], known: FactBits
) -> Iterator[Sum]:
    """Added up, two totals count a peg twice if both rows have it, and never if neither has."""
    first, second = (copies_of(turns[index].row) for index in pair)
    both, neither = first & second, every_claim(rules) & AT_LEAST & ~(first | second)
    excess = sum(sum(turns[index].clue) for index in pair) - rules.pegs
    possible = ~opposite(known)
    if not both:
        yield Sum("separate-rows", pair, -excess, neither)
    elif not neither & possible:
        for rows, left_out in ((pair, second & ~first), (pair[::-1], first & ~second)):
            if left_out & possible:
                yield Sum("leftovers-in-row", rows, excess, both, neither, left_out & possible)
    elif 0 < excess == (both & possible).bit_count():
        yield Sum("overlapping-rows", pair, excess, both, neither, both & possible)


def _of_the_rules(rules: Rules) -> Iterator[Sum]:
    claims = every_claim(rules)
    yield Sum("code-length", (), rules.pegs, claims & AT_LEAST)
    for colour in range(1, rules.colours + 1):
        own = claims & about(colour)
        yield Sum("last-slot", (), 0, own & IN_SLOT, own & AT_LEAST)
    for slot in range(rules.pegs):
        yield Sum("last-colour", (), 1, claims & any_colour_in(slot))
