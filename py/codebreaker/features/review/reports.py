"""The coach's work for a review. A row is a job, so that the first show while it goes on."""

from collections.abc import Iterator

from codebreaker.app.model import AnyJob, Job, Model
from codebreaker.coach.choosing.review import RowReview, reviewing
from codebreaker.coach.reasoning.proofs import prove
from codebreaker.coach.reasoning.steps import Line, lines_of
from codebreaker.coach.summary import GameSummary, summarising
from codebreaker.coach.work import Work
from codebreaker.rules import Rules, Turn
from codebreaker.saves.records import Record


class ReviewRow(Job[RowReview]):
    """Reviews the last of some turns."""

    rules: Rules
    turns: tuple[Turn, ...]
    must_fit: bool

    def work(self) -> Work[RowReview]:
        """Ask the coach."""
        return reviewing(self.rules, self.turns, len(self.turns) - 1, must_fit=self.must_fit)


class FindLesson(Job[GameSummary]):
    """Finds a game's turning point, with its lesson, once every row has been reviewed."""

    rules: Rules
    turns: tuple[Turn, ...]
    reviews: tuple[RowReview, ...]
    adversary: bool

    def work(self) -> Work[GameSummary]:
        """Ask the coach."""
        return summarising(self.rules, self.turns, self.reviews, adversary=self.adversary)


class Solve(Job[list[Line]]):
    """Proves, from a puzzle's given rows, the one code that fits them."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[list[Line]]:
        """Ask the coach."""
        return list(lines_of(self.rules, (yield from prove(self.rules, self.turns))))


def jobs_for(model: Model) -> Iterator[AnyJob]:
    """List the jobs that review the game on screen."""
    if model.record.mode.one_try:
        yield _solving(model.record)
        return
    yield from _row_jobs(model.record)
    if job := _lesson_job(model):
        yield job


def reviews_of(model: Model) -> tuple[RowReview, ...]:
    """Return the reviews of the first rows, as far as the coach has come."""
    reviews = []
    for job in _row_jobs(model.record):
        if (review := model.answer(job)) is None:
            break
        reviews.append(review)
    return tuple(reviews)


def summary_of(model: Model) -> GameSummary | None:
    """Return the game's summary, once it is known. `turning_point.lesson` is what to practise."""
    job = _lesson_job(model)
    return model.answer(job) if job else None


def solution_of(model: Model) -> list[Line]:
    """Return the lines that solve the puzzle on screen, once they are known."""
    return model.answer(_solving(model.record)) or []


def _row_jobs(record: Record) -> list[ReviewRow]:
    game = record.game
    return [
        ReviewRow(game.rules, game.turns[:number], record.mode.rows_must_fit)
        for number in range(1, len(game.turns) + 1)
    ]


def _lesson_job(model: Model) -> FindLesson | None:
    game, reviews = model.game, reviews_of(model)
    if len(reviews) < len(game.turns):
        return None
    return FindLesson(game.rules, game.turns, reviews, not model.record.mode.has_luck)


def _solving(record: Record) -> Solve:
    return Solve(record.game.rules, record.game.turns[: record.given])
