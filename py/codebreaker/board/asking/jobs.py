"""The long work behind a question. It never sees the code, and some code must fit the turns."""

from typing import NamedTuple

from codebreaker.app.model import Job
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.posing import Posed, Rebuttal, next_question, rebutting
from codebreaker.rules import Row, Rules, Turn
from codebreaker.work import Work


class Search(NamedTuple):
    """What the search for a question came to."""

    posed: Posed | None


class FindQuestion(Job[Search]):
    """Looks for a step that is neither in the `notes` nor `told`, and bears on the `draft`."""

    rules: Rules
    turns: tuple[Turn, ...]
    notes: tuple[Fact, ...] = ()
    told: tuple[str, ...] = ()
    draft: Row = ()

    def work(self) -> Work[Search]:
        """Ask the coach."""
        finding = next_question(self.rules, self.turns, self.notes, self.told, self.draft)
        return Search((yield from finding))


class Rebut(Job[Rebuttal]):
    """Looks for a code that belies a wrong answer."""

    posed: Posed
    claimed: Fact | None

    def work(self) -> Work[Rebuttal]:
        """Ask the coach."""
        return (yield from rebutting(self.posed, self.claimed))
