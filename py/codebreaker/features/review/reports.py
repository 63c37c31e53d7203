"""The coach's work for a review, a job a row, so that the first rows show while it goes on."""

from typing import NamedTuple

from codebreaker.app.model import Job
from codebreaker.coach.hints import new_steps
from codebreaker.coach.review import RowReview, reviewing
from codebreaker.coach.steps import Step
from codebreaker.coach.work import Work
from codebreaker.rules import Rules, Turn
from codebreaker.saves.records import Record


class Report(NamedTuple):
    """How good a row was, and what its clue made provable."""

    review: RowReview
    steps: tuple[Step, ...]


class ReportOnRow(Job[Report]):
    """Reviews the last of some turns."""

    rules: Rules
    turns: tuple[Turn, ...]
    must_fit: bool
    has_luck: bool

    def work(self) -> Work[Report]:
        """Ask the coach."""
        rules, turns = self.rules, self.turns
        review = yield from reviewing(rules, turns, len(turns) - 1, must_fit=self.must_fit)
        won = turns[-1].clue.exact == rules.pegs
        steps = [] if won else (yield from new_steps(rules, turns))
        return Report(review if self.has_luck else review._replace(luck=None), tuple(steps))


def jobs_for(record: Record) -> list[ReportOnRow]:
    """List the jobs that review a game."""
    game, mode = record.game, record.mode
    return [
        ReportOnRow(game.rules, game.turns[:number], mode.rows_must_fit, mode.has_luck)
        for number in range(1, len(game.turns) + 1)
    ]
