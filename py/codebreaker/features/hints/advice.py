"""The coach's jobs for a hint. They never see the code."""

from typing import NamedTuple

from codebreaker.app.model import Job
from codebreaker.coach.choosing.purpose import Purpose, purpose_of
from codebreaker.coach.choosing.suggestions import suggesting
from codebreaker.coach.codes import fitting
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.hints import next_hint
from codebreaker.coach.reasoning.steps import Step
from codebreaker.coach.work import Work
from codebreaker.coach.wrong_notes import WrongNotes, wrong_notes
from codebreaker.rules import Rules, Turn


class CluesAgree(Job[bool]):
    """Finds out whether any code fits. Clues that a player has typed in may conflict."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[bool]:
        """Look for a code."""
        return bool((yield from fitting(self.rules, self.turns)))


class FactOrFault(NamedTuple):
    """Notes that cannot be right, or else a fact, or neither."""

    wrong: WrongNotes | None = None
    step: Step | None = None


class FindFact(Job[FactOrFault]):
    """Looks for a mistake in the `notes`, then for a fact that is neither `known` nor `told`."""

    rules: Rules
    turns: tuple[Turn, ...]
    notes: tuple[Fact, ...]
    known: tuple[Fact, ...]
    told: tuple[str, ...]

    def work(self) -> Work[FactOrFault]:
        """Ask the coach."""
        rules, turns = self.rules, self.turns
        if wrong := (yield from wrong_notes(rules, turns, self.notes)):
            return FactOrFault(wrong)
        return FactOrFault(step=(yield from next_hint(rules, turns, self.known, self.told)))


class Suggest(Job[Purpose]):
    """Finds a good row to play, and what it is for."""

    rules: Rules
    turns: tuple[Turn, ...]
    must_fit: bool

    def work(self) -> Work[Purpose]:
        """Ask the coach."""
        row = yield from suggesting(self.rules, self.turns, must_fit=self.must_fit)
        return (yield from purpose_of(self.rules, self.turns, row))
