"""Tries: where no count settles anything, a walk picks the true members of one group."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import comb
from typing import NamedTuple

from codebreaker.coach.factbits import (
    AT_LEAST,
    CLAIMS,
    IN_SLOT,
    FactBits,
    claims_behind,
    claims_of,
    each,
    every_claim,
    fact_of,
    in_slot,
    opposite,
)
from codebreaker.coach.reasoning.counts import Count
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.settling import Finding, Group, group_of
from codebreaker.rules import Row, Rules

_OF_ONE_ROW = (Idea.SCORE, Idea.REPEATS, Idea.CODE_LENGTH)
# Where colours repeat, these groups hold second copies, and are too large to choose from.
_WITHOUT_REPEATS = (Idea.LEFT_OUT, Idea.TWO_SCORES)
_OF_PLACES = (Idea.EXACT, Idea.LAST_COLOUR)
_ARRANGEMENTS = 60


class Try(NamedTuple):
    """A group to choose from, the finding that counts it, and the members `picked` so far."""

    reason: Finding
    group: Group
    picked: FactBits = 0

    @property
    def rows(self) -> tuple[int, ...]:
        """The turns that it cites."""
        return self.reason.rows

    @property
    def of_places(self) -> bool:
        """Whether it chooses slots rather than colours."""
        return bool(self.group.members & IN_SLOT)

    @property
    def facts(self) -> FactBits:
        """What it takes to be true: the members picked, and no other."""
        return self.picked | opposite(self.group.members & ~self.picked)

    def true_of(self, code: Row) -> "Try":
        """Return this try, with the members picked that are true of a code."""
        return self._replace(picked=self.group.members & claims_of(code))


def colours_are_open(rules: Rules, known: FactBits) -> bool:
    """Whether the number of some colour's copies is still in doubt."""
    return bool(every_claim(rules) & AT_LEAST & ~claims_behind(known))


def next_try(
    rules: Rules, counts: Sequence[Count], known: FactBits, sample: Sequence[FactBits]
) -> Try:
    """Return the try least likely to lead nowhere, judged by the claims of some codes that fit."""
    ideas: tuple[Idea, ...] = _OF_PLACES
    if colours_are_open(rules, known):
        ideas = _OF_ONE_ROW + (_WITHOUT_REPEATS if rules.max_copies == 1 else ())
    findings = [group_of(count, known) for count in counts if count.idea in ideas]
    tries = [Try(one, one.group) for one in findings if one and one.group]
    true, false = known & CLAIMS, opposite(known)
    alive = [code for code in sample if not true & ~code and not false & code]
    if ideas == _OF_PLACES and len(alive) < 2:
        # Judge by any arrangements, so as not to offer a pick that the placed pegs force.
        colours = [fact_of(copy).colour for copy in each(known & AT_LEAST)]
        alive = list(islice(_arrangements(known, colours), _ARRANGEMENTS))

    def merit(one: Try) -> tuple[bool, bool, int, int, int]:
        members, number = one.group
        live = len({code & members for code in alive})
        share = 100 * live // comb(members.bit_count(), number)
        # A choice among a row's pegs settles more than one among the colours of a slot.
        return live > 1, bool(one.rows), share, number, -len(one.rows)

    return max(tries, key=merit)


def _arrangements(known: FactBits, colours: list[int], slot: int = 0) -> Iterator[FactBits]:
    """Yield each way to put these pegs into the slots from one on, as far as `known` allows."""
    if not colours:
        yield 0
    for colour in sorted(set(colours)):
        if not known & opposite(peg := in_slot(colour, slot)):
            rest = colours.copy()
            rest.remove(colour)
            yield from (peg | others for others in _arrangements(known, rest, slot + 1))
