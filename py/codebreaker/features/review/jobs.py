"""The coach's work on the row under review, which is the last of a job's turns."""

from codebreaker.app.model import Job
from codebreaker.board.asking.jobs import Search
from codebreaker.coach.choosing.judging import JudgedRow, judging_last
from codebreaker.coach.reasoning.hints import holds, key_of
from codebreaker.coach.reasoning.posing import next_question
from codebreaker.rules import Rules, Turn
from codebreaker.work import Work

_QUESTIONS_TRIED = 5


class JudgeRow(Job[JudgedRow]):
    """Finds what the row achieved."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[JudgedRow]:
        """Ask the coach."""
        return judging_last(self.rules, self.turns)


class FindMissedQuestion(Job[Search]):
    """Finds an early question whose answer the row went against, or failing that the first."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[Search]:
        """Ask the coach."""
        before, row = self.turns[:-1], self.turns[-1].row
        first = None
        told: list[str] = []
        while len(told) < _QUESTIONS_TRIED:
            if not (posed := (yield from next_question(self.rules, before, (), told, row))):
                break
            if not holds(posed.step, row):
                return Search(posed)
            first = first or posed
            told.append(key_of(posed.step))
        return Search(first)
