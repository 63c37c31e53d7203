"""Chains of reasoning: their steps, how to cut one down, and its lines as a player reads them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codebreaker.coach.factbits import (
    CLAIMS,
    NOT_IN_SLOT,
    FactBits,
    about_the_colours_of,
    claims_behind,
    each,
    opposite,
)
from codebreaker.coach.reasoning.counts import Count
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.settling import Clash, Finding, learn
from codebreaker.rules import Rules


class Supposition(NamedTuple):
    """One fact, `supposed`, that leads by some `steps` to a `clash`, and so is false."""

    supposed: FactBits
    steps: tuple["Step", ...]
    clash: Clash
    grounds: FactBits
    """The facts known beforehand that it rests on."""

    @property
    def facts(self) -> FactBits:
        """What it proves."""
        return opposite(self.supposed)

    @property
    def idea(self) -> Idea:
        """Its idea, which is harder than any of those that it follows."""
        return Idea.SUPPOSE

    @property
    def rows(self) -> tuple[int, ...]:
        """Every turn that it cites, in order."""
        cited = {row for step in self.steps for row in step.rows}
        return tuple(sorted(cited.union(self.clash.source.rows)))


Step = Finding | Supposition


class Line(NamedTuple):
    """One thing to read, and what the board shows with it.

    A supposition takes several lines: a finding whose idea is `SUPPOSE`, its steps, its clash, and
    last the supposition itself, which stands for its conclusion.
    """

    step: Step | Clash
    known: FactBits
    """All that is known or supposed by now."""
    sure: FactBits
    """The part of `known` that rests on no supposition."""

    @property
    def rows(self) -> tuple[int, ...]:
        """The turns that this line alone speaks of."""
        return () if isinstance(self.step, Supposition) else tuple(sorted(self.step.source.rows))


def supposing_that(fact: FactBits) -> Finding:
    """Return the opening of a supposition, as a count of one claim."""
    return Finding(Count(Idea.SUPPOSE, (), int(bool(fact & CLAIMS)), claims_behind(fact)), 0, fact)


def lines_of(
    rules: Rules, steps: Sequence[Step], known: FactBits = 0, sure: FactBits | None = None
) -> Iterator[Line]:
    """Lay steps out a line at a time. `sure` is given only inside a supposition."""
    known = learn(rules, known)
    for step in steps:
        after = learn(rules, known | step.facts)
        if isinstance(step, Supposition):
            opened = [supposing_that(step.supposed), *step.steps]
            inside = list(lines_of(rules, opened, known, known if sure is None else sure))
            yield from inside
            yield inside[-1]._replace(step=step.clash)
        yield Line(step, after, after if sure is None else sure)
        known = after


def length(steps: Sequence[Step]) -> int:
    """Count the lines of some steps."""
    return sum(3 + length(step.steps) if isinstance(step, Supposition) else 1 for step in steps)


def after_all(rules: Rules, known: FactBits, steps: Sequence[Step]) -> FactBits:
    """Return what is known once these steps have been taken."""
    for step in steps:
        known |= step.facts
    return learn(rules, known)


def trimmed(
    rules: Rules, known: FactBits, steps: Sequence[Step], goal: FactBits
) -> tuple[list[Step], FactBits]:
    """Keep only the steps, and the facts of each, that some facts need.

    Return them, and the part of `known` that they rest on.
    """
    stages = [known]
    for step in steps:
        stages.append(learn(rules, stages[-1] | step.facts))
    kept: list[Step] = []
    for step, before, after in reversed(list(zip(steps, stages, stages[1:], strict=False))):
        if not (new := goal & after & ~before):
            continue
        used = new & step.facts
        goal = goal & before | step.grounds
        if new & ~used:
            # The rest came by bookkeeping, from this step and earlier facts about those colours.
            earlier = before & about_the_colours_of(new & ~used)
            used |= _fewest(rules, used | earlier, step.facts & ~used, new)
            goal |= _fewest(rules, used | goal, earlier & ~goal, new)
        kept.append(step._replace(facts=used) if isinstance(step, Finding) else step)
    return kept[::-1], goal


def _fewest(rules: Rules, kept: FactBits, spare: FactBits, needed: FactBits) -> FactBits:
    """Return as few of `spare` as, with `kept` and bookkeeping, still give `needed`."""
    if not needed & ~learn(rules, kept):
        return 0
    for fact in (*each(spare & NOT_IN_SLOT), *each(spare & ~NOT_IN_SLOT)):
        if not needed & ~learn(rules, kept | spare ^ fact):
            spare ^= fact
    return spare
