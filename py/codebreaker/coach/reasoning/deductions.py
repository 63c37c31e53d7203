"""All that the clues prove, for other programs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from codebreaker.coach.codes import checked_turns
from codebreaker.coach.codes.conflicts import provable_facts, rows_needed
from codebreaker.coach.codes.filtering import satisfying
from codebreaker.coach.factbits import (
    AT_LEAST,
    AT_MOST,
    IN_SLOT,
    NOT_IN_SLOT,
    FactBits,
    bits_of,
    facts_of,
    opposite,
)
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.counts import counts
from codebreaker.coach.reasoning.settling import learn, worth
from codebreaker.coach.reasoning.steps import Step, after_all, length
from codebreaker.coach.reasoning.supposing import following, suppositions
from codebreaker.rules import Row, Rules, Turn
from codebreaker.rules.levels import checked_row
from codebreaker.work import Work, finish


class Searched(NamedTuple):
    """A fact that no idea reaches, but that is true of every code which fits these turns."""

    facts: FactBits
    rows: tuple[int, ...]


@dataclass(frozen=True)
class Deduction:
    """What other programs see of a step: its technique, and the turns that it cites, from 0."""

    technique: str
    rows: tuple[int, ...]
    _facts: tuple[Fact, ...] = field(repr=False)
    _rules: Rules = field(repr=False)

    def holds(self, code: Row) -> bool:
        """Whether what it states is true of this code."""
        code = checked_row(self._rules, code, "code")
        return all(fact.holds(code) for fact in self._facts)


def deductions(rules: Rules, turns: Iterable[Turn]) -> list[Deduction]:
    """Return all that the clues prove, simplest first. Later steps may build on earlier ones."""
    return [
        Deduction(technique_of(step), step.rows, facts_of(step.facts), rules)
        for step in finish(deducing(rules, turns))
    ]


def technique_of(step: Step | Searched) -> str:
    """Return the public name of a step's way of reasoning."""
    return "search" if isinstance(step, Searched) else step.idea.technique


def deducing(rules: Rules, turns: Iterable[Turn]) -> Work[list[Step | Searched]]:
    """`deductions`, each with its reason."""
    turns = checked_turns(rules, turns)
    provable = yield from provable_facts(rules, turns)
    every_count, known = counts(rules, turns), learn(rules, 0)
    steps: list[Step | Searched] = []
    while True:
        findings, _ = yield from following(rules, every_count, known)
        steps += findings
        known = after_all(rules, known, findings)
        if not (goals := provable & ~known):
            return steps
        if found := (yield from suppositions(rules, every_count, known, goals)):
            steps.append(min(found, key=lambda one: (length([one]), -worth(one.facts))))
        else:
            steps.append((yield from _search(rules, turns, goals)))
        known = learn(rules, known | steps[-1].facts)


def _search(rules: Rules, turns: Sequence[Turn], goals: FactBits) -> Work[Searched]:
    """State the goal that is likeliest to let the ideas go on, with rows that force it."""
    kind = next(filter(goals.__and__, (AT_LEAST, AT_MOST, IN_SLOT, NOT_IN_SLOT)))
    fact = bits_of(rules, facts_of(goals & kind)[:1])
    denial = facts_of(opposite(fact))
    rows = yield from rows_needed(rules, turns, lambda left: not finish(satisfying(left, denial)))
    return Searched(fact, rows)
