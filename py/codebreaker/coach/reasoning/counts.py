"""The counts of a position: each says how many of some claims are true.

On Medium, a row 12345 that scores 3 leaves out two pegs of the code, so two of 6, 7 and 8 are in:

>>> from codebreaker.coach.factbits import facts_of
>>> from codebreaker.rules import LEVELS, Clue
>>> (count,) = counts(LEVELS["medium"], [Turn((1, 2, 3, 4, 5), Clue(1, 2))], [Idea.LEFT_OUT])
>>> count.total, [fact.colour for fact in facts_of(count.plus)]
(2, [6, 7, 8])
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, assert_never

from codebreaker.coach.factbits import (
    AT_LEAST,
    IN_SLOT,
    PRESENT,
    FactBits,
    about,
    any_colour_in,
    copies_of,
    every_claim,
    opposite,
    pegs_of,
    with_bookkeeping,
)
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.rules import Rules, Turn


class Count(NamedTuple):
    """The true claims of `plus`, less the true claims of `minus`, come to `total`."""

    idea: Idea
    rows: tuple[int, ...]
    """The turns that it comes from, indexed from 0."""
    total: int
    plus: FactBits
    minus: FactBits = 0


class _Played(NamedTuple):
    """A turn as claims. `copies` leaves out those that the rules forbid, which never score."""

    rows: tuple[int]
    pegs: FactBits
    copies: FactBits
    score: int
    exact: int
    length: int


def counts(
    rules: Rules, turns: Sequence[Turn], ideas: Collection[Idea] = tuple(Idea)
) -> list[Count]:
    """List the counts that some ideas give, in the order of the table of ideas."""
    allowed = every_claim(rules) & ~opposite(with_bookkeeping(rules, 0))
    played = [
        _Played(
            (index,),
            pegs_of(row),
            copies_of(row) & allowed,
            sum(clue),
            clue.exact,
            len(row) - row.count(None),
        )
        for index, (row, clue) in enumerate(turns)
    ]
    return [
        Count(idea, *parts)
        for idea in Idea
        if idea in ideas
        for parts in _parts(idea, rules, allowed, played)
    ]


_Parts = Iterator[tuple[tuple[int, ...], int, FactBits, FactBits]]
"""The rows, total, plus and minus of each count."""


def _parts(idea: Idea, rules: Rules, allowed: FactBits, played: list[_Played]) -> _Parts:
    any_copy = allowed & AT_LEAST
    colours = [allowed & about(colour) for colour in range(1, rules.colours + 1)]
    partly_scored = [one for one in played if 0 < one.score < one.length]
    match idea:
        case Idea.NOTHING_SCORED:
            return ((one.rows, 0, one.copies, 0) for one in played if not one.score)
        case Idea.ALL_SCORED:
            # A full row that scores throughout leaves no room for any other peg.
            return (
                (one.rows, one.score, one.copies, any_copy ^ one.copies if full else 0)
                for one in played
                for full in [one.score == rules.pegs]
                if one.score == one.length > 0
            )
        case Idea.CODE_LENGTH:
            return iter([((), rules.pegs, any_copy, 0)])
        case Idea.SCORE | Idea.REPEATS:
            return (
                (one.rows, one.score, one.copies, 0)
                for one in partly_scored
                if bool(one.copies & ~PRESENT) == (idea is Idea.REPEATS)
            )
        case Idea.NONE_IN_PLACE:
            return ((one.rows, 0, one.pegs, 0) for one in played if one.score and not one.exact)
        case Idea.LAST_SLOT:
            return (((), 0, colour & IN_SLOT, colour & AT_LEAST) for colour in colours)
        case Idea.LAST_COLOUR:
            return (((), 1, allowed & any_colour_in(slot), 0) for slot in range(rules.pegs))
        case Idea.EXACT:
            return ((one.rows, one.exact, one.pegs, 0) for one in played if one.exact)
        case Idea.LEFT_OUT:
            return (
                (one.rows, rules.pegs - one.score, any_copy ^ one.copies, 0)
                for one in played
                if 0 < one.score < rules.pegs
            )
        case Idea.NONE_MISPLACED:
            return (
                (one.rows, 0, one.pegs & colour, one.copies & colour)
                for one in partly_scored
                for colour in colours
                if one.exact == one.score and one.pegs & colour
            )
        case Idea.CHANGED_COLOURS:
            return _differences([(one.copies, one.score) for one in played])
        case Idea.TWO_SCORES:
            return _sums(rules, any_copy, played)
        case Idea.CHANGED_SLOTS:
            return _differences([(one.pegs, one.exact) for one in played])
        case Idea.SUPPOSE:
            # Its count comes from no clue: see `steps.supposing_that`.
            return iter(())
        case _:
            assert_never(idea)


def _differences(turns: list[tuple[FactBits, int]]) -> _Parts:
    """What two rows share counts alike for both, so the rest explains the gap between them."""
    for (first, (old, before)), (second, (new, after)) in combinations(enumerate(turns), 2):
        if old & new and old != new:
            if new & ~old:
                yield (first, second), after - before, new & ~old, old & ~new
            else:
                yield (second, first), before - after, old & ~new, 0


def _sums(rules: Rules, any_copy: FactBits, played: list[_Played]) -> _Parts:
    """Added up, two scores count a peg twice if both rows have it, and never if neither has."""
    for one, other in combinations(played, 2):
        if one.score and other.score and one.copies != other.copies:
            both, neither = one.copies & other.copies, any_copy & ~(one.copies | other.copies)
            yield one.rows + other.rows, one.score + other.score - rules.pegs, both, neither
