"""The coach's jobs for a hint, and how a hint goes into the notebook. They never see the code."""

from typing import NamedTuple

from codebreaker.app.model import Job
from codebreaker.coach.codes import fitting
from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import next_step, wrong_mark
from codebreaker.coach.steps import Step
from codebreaker.coach.suggestions import suggesting
from codebreaker.coach.work import Work
from codebreaker.rules import Row, Rules, Turn
from codebreaker.saves.notebook import (
    BLANK,
    CERTAIN,
    RULED_OUT,
    Entry,
    Notebook,
    most_copies,
    opened,
)


class Hint(NamedTuple):
    """A deduction; or, with no step, a wrong note; or, with no facts either, nothing to say."""

    rows: tuple[int, ...] = ()
    facts: tuple[Fact, ...] = ()
    step: Step | None = None
    # The helper's clues may conflict, and then nothing follows from them.
    sound: bool = True


class FindHint(Job[Hint]):
    """Finds a wrong note, else the simplest step that the notes and earlier hints lack."""

    rules: Rules
    turns: tuple[Turn, ...]
    notebook: Notebook
    told: frozenset[Fact]

    def work(self) -> Work[Hint]:
        """Ask the coach."""
        rules, turns = self.rules, self.turns
        if not (yield from fitting(rules, turns)):
            return Hint(sound=False)
        notes = [fact for fact in _facts_noted(rules, self.notebook) if fact not in self.told]
        if wrong := (yield from wrong_mark(rules, turns, notes)):
            return Hint(wrong[1], (wrong[0],))
        step = yield from next_step(rules, turns, [*notes, *sorted(self.told)])
        return Hint(step.rows, step.facts, step) if step else Hint()


class Suggest(Job[Row]):
    """Finds a good row to play."""

    rules: Rules
    turns: tuple[Turn, ...]
    must_fit: bool

    def work(self) -> Work[Row]:
        """Ask the coach."""
        return suggesting(self.rules, self.turns, must_fit=self.must_fit)


def _facts_noted(rules: Rules, notebook: Notebook) -> list[Fact]:
    facts = []
    for colour, entry in enumerate(notebook, 1):
        for slot, note in enumerate(entry.slots):
            if note in (CERTAIN, RULED_OUT):
                facts.append(Fact("in-slot" if note == CERTAIN else "not-in-slot", colour, slot))
        if entry.least:
            facts.append(Fact("at-least", colour, entry.least))
        if entry.most < most_copies(rules):
            facts.append(Fact("at-most", colour, entry.most))
    return facts


def with_hint_entered(rules: Rules, notebook: Notebook, hint: Hint) -> Notebook:
    """Return the notebook with the hint's facts in it, or with its wrong note rubbed out."""
    entries = list(opened(notebook, rules))
    for fact in hint.facts:
        entry = entries[fact.colour - 1]
        entries[fact.colour - 1] = (
            _entered(entry, fact) if hint.step else _rubbed_out(entry, fact, most_copies(rules))
        )
    return tuple(entries)


def _entered(entry: Entry, fact: Fact) -> Entry:
    if fact.kind == "not-in-slot":
        return entry.noted(fact.number, RULED_OUT)
    if fact.kind == "at-most":
        return Entry(entry.slots, min(entry.least, fact.number), min(entry.most, fact.number))
    least = fact.number
    if fact.kind == "in-slot":
        entry, least = entry.noted(fact.number, CERTAIN), 1
    return Entry(entry.slots, max(entry.least, least), max(entry.most, least))


def _rubbed_out(entry: Entry, fact: Fact, cap: int) -> Entry:
    if fact.kind == "at-least":
        return entry._replace(least=0)
    return entry._replace(most=cap) if fact.kind == "at-most" else entry.noted(fact.number, BLANK)
