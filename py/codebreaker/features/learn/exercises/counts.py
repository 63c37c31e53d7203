"""The direct deductions that the lessons teach. Each is a count: so many of these facts are true.

The facts are "the code has at least n of a colour" and "this colour is in this slot".
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from codebreaker.coach.facts import Fact
from codebreaker.rules import Row, Rules, Turn


class Idea(Enum):
    """Why a count holds."""

    NOTHING_SCORED = auto()
    ALL_SCORED = auto()
    ROW_TOTAL = auto()
    CODE_LENGTH = auto()
    LEFT_OUT = auto()
    CHANGE = auto()
    # One row holds all the colours that another leaves out.
    GROUP_INSIDE = auto()
    # Two rows share no colour.
    GROUPS_APART = auto()
    NONE_IN_PLACE = auto()
    LAST_SLOT = auto()
    LAST_COLOUR = auto()
    EXACT = auto()
    # The total of a row that repeats a colour, or the change between two such rows.
    COPIES = auto()
    CHANGED_COPIES = auto()


class Count(NamedTuple):
    """The true facts of `plus`, less the true facts of `minus`, come to `number`."""

    idea: Idea
    # The turns that it rests on, from 0.
    rows: tuple[int, ...]
    number: int
    plus: tuple[Fact, ...]
    minus: tuple[Fact, ...] = ()


def counts_of(rules: Rules, turns: Sequence[Turn], ideas: frozenset[Idea]) -> list[Count]:
    """List the counts that these ideas give, the simplest first."""
    counts = [*_of_colours(rules, turns)]
    if Idea.NONE_IN_PLACE in ideas:
        counts += _of_places(rules, turns)
    return sorted((one for one in counts if one.idea in ideas), key=lambda one: one.idea.value)


def _copies(rules: Rules, row: Row) -> frozenset[Fact]:
    """Return the facts that would each make one peg of a row score."""
    return frozenset(
        Fact("at-least", peg, copy)
        for slot, peg in enumerate(row, 1)
        if peg and (copy := row[:slot].count(peg)) <= rules.max_copies
    )


def _of_colours(rules: Rules, turns: Sequence[Turn]) -> Iterator[Count]:
    def count(idea: Idea, rows: tuple[int, ...], number: int, *sides: frozenset[Fact]) -> Count:
        return Count(idea, rows, number, *[tuple(sorted(side)) for side in sides])

    every = _copies(rules, tuple(range(1, rules.colours + 1)) * rules.max_copies)
    held = [_copies(rules, turn.row) for turn in turns]
    totals = [sum(turn.clue) for turn in turns]
    repeats = [any(fact.number > 1 for fact in facts) for facts in held]
    for row, (facts, total) in enumerate(zip(held, totals, strict=True)):
        if total == 0:
            yield count(Idea.NOTHING_SCORED, (row,), 0, facts)
        elif total == rules.pegs:
            yield count(Idea.ALL_SCORED, (row,), total, facts, every - facts)
        else:
            yield count(Idea.COPIES if repeats[row] else Idea.ROW_TOTAL, (row,), total, facts)
        if total < rules.pegs and rules.max_copies == 1:
            yield count(Idea.LEFT_OUT, (row,), rules.pegs - total, every - facts)
    yield count(Idea.CODE_LENGTH if rules.max_copies == 1 else Idea.COPIES, (), rules.pegs, every)
    for one, other in combinations(range(len(turns)), 2):
        rows, first, second = (one, other), held[one], held[other]
        idea = Idea.CHANGED_COPIES if repeats[one] or repeats[other] else Idea.CHANGE
        yield count(idea, rows, totals[other] - totals[one], second - first, first - second)
        if rules.max_copies > 1:
            continue
        surplus = totals[one] + totals[other] - rules.pegs
        if first | second == every:
            yield count(Idea.GROUP_INSIDE, rows, surplus, first & second)
        elif not first & second:
            yield count(Idea.GROUPS_APART, rows, -surplus, every - first - second)


def _of_places(rules: Rules, turns: Sequence[Turn]) -> Iterator[Count]:
    slots, colours = range(rules.pegs), range(1, rules.colours + 1)
    for index, (row, clue) in enumerate(turns):
        pegs = tuple(Fact("in-slot", peg, slot) for slot, peg in enumerate(row) if peg)
        yield Count(Idea.EXACT if clue.exact else Idea.NONE_IN_PLACE, (index,), clue.exact, pegs)
    for slot in slots:
        yield Count(Idea.LAST_COLOUR, (), 1, tuple(Fact("in-slot", one, slot) for one in colours))
    for colour in colours:
        places = tuple(Fact("in-slot", colour, slot) for slot in slots)
        copies = tuple(sorted(_copies(rules, (colour,) * rules.max_copies)))
        yield Count(Idea.LAST_SLOT, (), 0, places, copies)
