"""Clues and rules as limits: at most so many of these facts are true.

Most techniques are one argument made of different limits. Once known facts use a limit up, the
rest of its facts are false; and a supposition that goes over a limit is wrong.

On Easy, 1234 with one exact peg allows at most one of "1 is first", "2 is second" and so on.
Knowing that 1 is first uses that limit up, so the other three are false:

>>> from codebreaker.coach.factbits import facts_of, in_slot
>>> from codebreaker.rules import LEVELS, Clue
>>> position = Position(LEVELS["easy"], [Turn((1, 2, 3, 4), Clue(1, 1))])
>>> finding = next(used_up(position.exact, known=in_slot(1, 0)))
>>> [(fact.kind, fact.colour) for fact in facts_of(finding.gains)]
[('not-in-slot', 2), ('not-in-slot', 3), ('not-in-slot', 4)]

"At least one of four is true" is a limit too: at most three of their denials are.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from codebreaker.coach.factbits import (
    AT_LEAST,
    CLAIMS,
    IN_SLOT,
    FactBits,
    about,
    any_colour_in,
    copies_of,
    each,
    every_claim,
    fact_of,
    opposite,
    pegs_of,
    undecided,
    with_bookkeeping,
)
from codebreaker.coach.steps import Count, Topic
from codebreaker.rules import Rules, Turn


class Limit(NamedTuple):
    """At most `most` of `facts` are true. The other fields are those of the `Count` it makes."""

    facts: FactBits
    most: int
    topic: Topic
    rows: tuple[int, ...]
    certain: bool
    subject: int = 0


class Finding(NamedTuple):
    """A limit that the known facts in `grounds` use up, so that the facts in `gains` follow.

    With no gains, it is a limit that they go over. `counted` are the pegs that its sentence lists.
    """

    limit: Limit
    grounds: FactBits
    gains: FactBits
    counted: FactBits

    def as_count(self) -> Count:
        """Describe what was counted."""
        _, _, topic, rows, certain, subject = self.limit
        return Count(topic, rows, certain, tuple(map(fact_of, each(self.counted))), subject)


class Position:
    """The rules and the turns played, with the limits that they set."""

    def __init__(self, rules: Rules, turns: Sequence[Turn]) -> None:
        self.rules, self.turns = rules, turns
        self.from_the_start = with_bookkeeping(rules, 0)
        self.pegs = [pegs_of(row) for row, _ in turns]
        self.copies = [copies_of(row) for row, _ in turns]
        self._every_copy = every_claim(rules) & AT_LEAST
        self.by_rules = list(self._by_rules())
        self.scored: list[Limit] = []
        self.exact: list[Limit] = []
        self.missing: list[Limit] = []
        for index, (_, clue) in enumerate(turns):
            played, rows = self.copies[index], (index,)
            self.scored += _exactly(sum(clue), played, 0, "scored", rows)
            self.exact += _exactly(clue.exact, self.pegs[index], 0, "exact", rows)
            others = self._every_copy & ~played
            self.missing += _exactly(rules.pegs - sum(clue), others, 0, "missing", rows)

    @cached_property
    def by_pairs(self) -> list[Limit]:
        """The limits that two rows set together."""
        limits: list[Limit] = []
        for rows in combinations(range(len(self.turns)), 2):
            one, other = (self.turns[index].clue for index in rows)
            limits += _gap(sum(one) - sum(other), self.copies, "scored-gap", rows)
            limits += _gap(one.exact - other.exact, self.pegs, "exact-gap", rows)
            first, second = (self.copies[index] for index in rows)
            # Only a peg that both rows hold can score twice, so the rest must fit in the code.
            beyond = self._every_copy & ~(first | second) | opposite(first & second)
            spare = self.rules.pegs + (first & second).bit_count() - sum(one) - sum(other)
            limits.append(Limit(beyond, spare, "scored-sum", rows, certain=True))
        return limits

    def _by_rules(self) -> Iterator[Limit]:
        claims = every_claim(self.rules)
        for slot in range(self.rules.pegs):
            yield _exactly(1, claims & any_colour_in(slot), 0, "slot", (), slot)[1]
        for colour in range(1, self.rules.colours + 1):
            own = claims & about(colour)
            yield from _exactly(0, own & IN_SLOT, own & AT_LEAST, "room", (), colour)
        yield from _exactly(self.rules.pegs, self._every_copy, 0, "length", ())


def used_up(limits: Iterable[Limit], known: FactBits) -> Iterator[Finding]:
    """Yield the limits that are just reached, and so tell something new."""
    still_open = undecided(known)
    for limit in limits:
        facts = limit.facts
        if (facts & known).bit_count() == limit.most and facts & still_open:
            yield _finding(limit, known, opposite(facts & still_open))


def exceeded(limits: Iterable[Limit], known: FactBits) -> list[Finding]:
    """Return the limits that are gone over."""
    return [
        _finding(limit, known, 0)
        for limit in limits
        if (limit.facts & known).bit_count() > limit.most
    ]


def _finding(limit: Limit, known: FactBits, gains: FactBits) -> Finding:
    grounds = limit.facts & known
    possible = opposite(limit.facts & ~known)
    counted = grounds if limit.certain else possible
    if len(limit.rows) == 2:
        counted = grounds | possible
    return Finding(limit, grounds, gains, counted & CLAIMS)


def _gap(gap: int, claims: Sequence[FactBits], topic: Topic, rows: tuple[int, ...]) -> list[Limit]:
    first, second = (claims[index] for index in rows)
    return _exactly(gap, first & ~second, second & ~first, topic, rows) if first & second else []


def _exactly(
    total: int,
    plus: FactBits,
    minus: FactBits,
    topic: Topic,
    rows: tuple[int, ...],
    subject: int = 0,
) -> list[Limit]:
    """Say as two limits that the true claims of `plus`, less those of `minus`, come to `total`."""
    return [
        Limit(plus | opposite(minus), total + minus.bit_count(), topic, rows, True, subject),
        Limit(minus | opposite(plus), plus.bit_count() - total, topic, rows, False, subject),
    ]
