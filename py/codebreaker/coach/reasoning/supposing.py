"""Proving a fact by supposing its opposite, and following that until a count cannot be met."""

from collections.abc import Callable, Sequence
from itertools import islice

from codebreaker.coach.factbits import FactBits, claims_behind, each, opposite
from codebreaker.coach.reasoning.counts import Count
from codebreaker.coach.reasoning.settling import Clash, Finding, follow, learn
from codebreaker.coach.reasoning.steps import Step, Supposition, supposing_that, trimmed
from codebreaker.rules import Rules
from codebreaker.work import Work

_FINDINGS_A_SLICE = 4


def following(
    rules: Rules,
    counts: Sequence[Count],
    known: FactBits,
    most: int | None = None,
    usable: Callable[[Finding], bool] | None = None,
) -> Work[tuple[list[Step], Clash | None]]:
    """`follow`, in slices, for at `most` so many counts. Return its findings, and any clash."""
    findings: list[Step] = []
    for outcome in islice(follow(rules, counts, known, usable), most):
        if not isinstance(outcome, Finding):
            return findings, outcome
        findings.append(outcome)
        if len(findings) % _FINDINGS_A_SLICE == 0:
            yield
    return findings, None


def suppositions(
    rules: Rules, counts: Sequence[Count], known: FactBits, goals: FactBits, most: int | None = None
) -> Work[list[Supposition]]:
    """Prove each of the `goals` whose opposite clashes, within at `most` so many counts."""
    still_open = ~claims_behind(known)
    counts = [count for count in counts if (count.plus | count.minus) & still_open]
    found = []
    for supposed in each(opposite(goals & ~known)):
        steps, clash = yield from following(rules, counts, learn(rules, known | supposed), most)
        if clash:
            found.append(refuted(rules, known, supposed, steps, clash))
        yield
    return found


def refuted(
    rules: Rules, known: FactBits, supposed: FactBits, steps: Sequence[Step], clash: Clash
) -> Supposition:
    """Make a supposition of steps that led to a clash, keeping only those that it needs."""
    opening = supposing_that(supposed)
    kept, grounds = trimmed(rules, known, [opening, *steps], clash.grounds)
    return Supposition(supposed, tuple(step for step in kept if step != opening), clash, grounds)
