"""Suppose the opposite of a fact, take at most one step, and find a count that cannot be right."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from codebreaker.coach.factbits import (
    AT_MOST,
    NOT_IN_SLOT,
    FactBits,
    about,
    contradictory,
    each,
    fact_of,
    facts_of,
    opposite,
    undecided,
    with_bookkeeping,
)
from codebreaker.coach.steps import Reason, Step
from codebreaker.coach.techniques.explaining import effort, fewest, pegs_spoken_of, plainest
from codebreaker.coach.techniques.limits import Finding, Position, exceeded, used_up
from codebreaker.coach.techniques.misplaced import MisplacedPegs
from codebreaker.coach.work import Work

_GOALS_A_SLICE = 6
_SHORTLIST = 4
# Within a supposition, rows are compared only if so few pegs set them apart.
_CLOSE = 4


class _Refutation(NamedTuple):
    """Supposing the opposite of `goal` leads, perhaps by a step `between`, to a `clash`."""

    goal: FactBits
    between: Finding | None
    clash: Finding


class _Supposer:
    """Refutes the opposite of a goal in three ways, each a longer argument than the last."""

    def __init__(self, position: Position, known: FactBits) -> None:
        self._rules, self._known = position.rules, known
        still_open = undecided(known)
        by_one_row = position.by_rules + position.scored + position.exact + position.missing
        self._limits = [limit for limit in by_one_row if limit.facts & still_open]
        self._pairs = [limit for limit in position.by_pairs if limit.facts & still_open]
        self._close_pairs = [limit for limit in self._pairs if limit.facts.bit_count() <= _CLOSE]
        self._misplaced = MisplacedPegs(position)

    def at_once(self, goal: FactBits) -> Iterator[_Refutation]:
        supposed = with_bookkeeping(self._rules, self._known | opposite(goal))
        for clash in self._clashes(supposed) or exceeded(self._pairs, supposed):
            yield _Refutation(goal, None, clash)

    def after_a_step(self, goal: FactBits) -> Iterator[_Refutation]:
        supposed = with_bookkeeping(self._rules, self._known | opposite(goal))
        steps = (*used_up(self._limits, supposed), *self._misplaced.used_up(supposed))
        return self._after(goal, supposed, steps)

    def after_comparing(self, goal: FactBits) -> Iterator[_Refutation]:
        supposed = with_bookkeeping(self._rules, self._known | opposite(goal))
        return self._after(goal, supposed, used_up(self._close_pairs, supposed))

    def _after(
        self, goal: FactBits, supposed: FactBits, steps: Iterable[Finding]
    ) -> Iterator[_Refutation]:
        for between in steps:
            after = with_bookkeeping(self._rules, supposed | between.gains)
            # Bookkeeping on facts that contradict each other would give nonsense as grounds.
            for clash in self._clashes(supposed | between.gains if contradictory(after) else after):
                yield _Refutation(goal, between, clash)

    def _clashes(self, facts: FactBits) -> list[Finding]:
        return exceeded(self._limits, facts) + self._misplaced.exceeded(facts)


def suppose(position: Position, known: FactBits, provable: FactBits) -> Work[Step | None]:
    """Find the shortest supposition. Only the opposite of a provable fact can fail."""
    supposer = _Supposer(position, known)
    yield
    for refute in (supposer.at_once, supposer.after_a_step, supposer.after_comparing):
        found: list[_Refutation] = []
        for done, goal in enumerate(each(provable & ~known), 1):
            found += refute(goal)
            if done % _GOALS_A_SLICE == 0:
                yield
        if found:
            found.sort(key=lambda one: _effort(position, known, one))
            steps = []
            for refutation in found[:_SHORTLIST]:
                yield
                steps.append(_as_step(position, known, refutation))
            best = min(range(len(steps)), key=lambda index: _length(steps[index]))
            return (yield from _with_its_like(position, known, steps[best], found[best], found))
    return None


def _with_its_like(
    position: Position, known: FactBits, step: Step, own: _Refutation, found: list[_Refutation]
) -> Work[Step]:
    """Add the other colours whose copies the very same argument bounds, to save a hint each."""
    kind, _, copies = step.facts[0]
    if own.between or kind != "at-most":
        return step
    for other in found:
        fact = fact_of(other.goal)
        alike = (fact.kind, fact.number, other.clash.limit) == (kind, copies, own.clash.limit)
        if alike and fact not in step.facts:
            yield
            twin = _as_step(position, known, other)
            if _shape(twin) == _shape(step):
                pegs = tuple(sorted({*step.pegs, *twin.pegs}))
                step = step._replace(facts=(*step.facts, fact), pegs=pegs)
    return step


def _shape(step: Step) -> object:
    """Return a supposition's argument, less the name of the colour that it is about."""
    given, _, _, crowded_out, would_follow, clash = step.reason
    colour = step.facts[0].colour
    counted = clash.counted if clash else ()
    anonymous = [peg._replace(colour=0) if peg.colour == colour else peg for peg in counted]
    return given, crowded_out, would_follow, sorted(anonymous)


def _effort(position: Position, known: FactBits, refutation: _Refutation) -> int:
    """Guess how hard a refutation is to follow, to shortlist a few. The weights are by eye."""
    goal, between, clash = refutation
    total = sum(
        2 * effort(position, known, finding) + finding.counted.bit_count()
        for finding in (between, clash)
        if finding
    )
    total += 6 * bool(clash.grounds & AT_MOST & ~known & ~opposite(goal) and not between)
    total += 4 * (len(clash.limit.rows) == 2)
    # Ruling a colour out of one slot tells least, and often comes free with a stronger fact.
    return total + 3 * bool(goal & NOT_IN_SLOT)


def _length(step: Step) -> int:
    """Roughly how long a step is when written out."""
    given, count, _, crowded_out, would_follow, clash = step.reason
    counted = sum(len(one.counted) + len(one.rows) for one in (count, clash) if one)
    weak = step.facts[0].kind == "not-in-slot"
    return 2 * len(given + crowded_out + would_follow) + counted + 3 * weak


def _as_step(position: Position, known: FactBits, refutation: _Refutation) -> Step:
    """Write a refutation out, keeping only the known facts and consequences that it needs."""
    goal, between, clash = refutation
    supposed = opposite(goal)
    findings = [between, clash] if between else [clash]
    follows = fewest(position, known | supposed, between.gains, clash.grounds) if between else 0
    given = plainest((clash.grounds | findings[0].grounds) & known, known)
    for finding, assumed in zip(findings, (supposed, supposed | follows), strict=False):
        colours = {fact_of(bit).colour for bit in each(finding.grounds & ~known)}
        related = known & sum(map(about, colours)) & ~position.from_the_start & ~given
        given |= fewest(position, given | assumed, related, finding.grounds)
    # That a colour runs out of slots is bookkeeping, but too big a leap to leave unsaid here.
    unsaid = AT_MOST & ~known & ~(about(fact_of(goal).colour) if supposed & AT_MOST else 0)
    at_once = with_bookkeeping(position.rules, known | supposed)
    crowded_out = (clash.grounds | findings[0].grounds) & unsaid & at_once
    after = with_bookkeeping(position.rules, at_once | follows)
    reason = Reason(
        given=facts_of(given),
        counting=between.as_count() if between else None,
        supposed=fact_of(supposed),
        crowded_out=facts_of(plainest(crowded_out, at_once)),
        would_follow=facts_of(follows | plainest(clash.grounds & AT_MOST & ~at_once, after)),
        clash=clash.as_count(),
    )
    rows = sorted({row for finding in findings for row in finding.limit.rows})
    if between:
        findings[0] = between._replace(gains=follows)
    pegs = sorted({peg for finding in findings for peg in pegs_spoken_of(position, finding)})
    return Step("", tuple(rows), (fact_of(goal),), tuple(pegs), reason)
