"""The runner: where the player is in a lesson, and what moves them on."""

from collections.abc import Iterator
from random import Random

from codebreaker.app.effects import Feel, Vibrate, doing
from codebreaker.app.model import AnyJob, Model
from codebreaker.app.value import replace
from codebreaker.features.learn import FINISHED, LESSON_GAME, counter, lesson_address
from codebreaker.features.learn.lesson import Lesson
from codebreaker.features.learn.lessons import LESSONS
from codebreaker.features.learn.making import Exercise, MakeExercise
from codebreaker.features.learn.tasks.task import Desk, Move, TakesMoves, Task
from codebreaker.rules import Game
from codebreaker.saves.records import Record, Table

EXAMPLE = -1


class Sitting(TakesMoves):
    """One go at a lesson. `screen.LessonScreen` draws it."""

    number: int
    seed: int
    # The page of the introduction, until that has been read.
    page: int = 0
    # How many exercises have counted, which is the index of the one on screen; or `EXAMPLE`.
    at: int = 0
    # How many have not counted. Each comes back on another position.
    retries: int = 0
    step: int = 0
    # None until the exercise's first move.
    desk: Desk | None = None
    ended: bool = False

    @property
    def lesson(self) -> Lesson:
        """The lesson's data."""
        return LESSONS[self.number]

    @property
    def introducing(self) -> bool:
        """Whether a page of the introduction is on screen."""
        return self.page < len(self.lesson.introduction)

    def address(self) -> str:
        """Lead back to the lesson."""
        return lesson_address(self.number)

    def stage(self) -> object:
        """Start each task from its top, rather than on the button that led to it."""
        return self.introducing, self.at, self.retries, self.step, self.ended

    def jobs(self, model: Model) -> Iterator[AnyJob]:
        """Make what is on screen, then whatever may come next, so that none is waited for."""
        if self.ended or not self.lesson.exercises:
            return
        yield self._making(self.at, self.retries)
        if now := self.in_hand(model):
            _, task, desk = now
            yield from task.jobs(desk)
            if desk.spoilt and self.at != EXAMPLE:
                yield self._making(self.at, self.retries + 1)
        for at in range(self.at + 1, len(self.lesson.exercises)):
            yield self._making(at, 0)

    def in_hand(self, model: Model) -> tuple[Exercise, Task, Desk] | None:
        """Return the exercise on screen, once it has been made, with its task and its board."""
        if self.ended or not self.lesson.exercises:
            return None
        if not (exercise := model.answer(self._making(self.at, self.retries))):
            return None
        task = exercise.tasks[self.step]
        return exercise, task, self.desk or self._opened(task, _laid_out(exercise))

    def moved(self, model: Model, made: Move) -> Model | None:
        """Turn a page, go on from a task that is over, or hand the move to an open one."""
        if self.introducing:
            turned = replace(self, page=self.page + 1)
            return model._replace(dialog=turned) if made.kind == "next" else None
        if not (now := self.in_hand(model)):
            return None
        exercise, task, desk = now
        if desk.done:
            return self._going_on(model, exercise, desk) if made.kind == "next" else None
        after = task.shown(desk) if made.kind == "show" else task.moved(desk, made, model)
        if after is None:
            return None
        model = model._replace(dialog=replace(self, desk=after))
        if after.outcome == "found":
            model = doing(model, Vibrate(Feel.ROW if after.table.playing else Feel.WIN))
            if self.step + 1 == len(exercise.tasks) and not after.spoilt:
                is_last = self.at + 1 == len(self.lesson.exercises)
                return model.with_progress(
                    {counter(self.number): FINISHED if is_last else self.at + 1}
                )
        return model

    def typed(self, model: Model, digit: int) -> Model | None:
        """Take a digit as a number or, failing that, as a colour."""
        now, colour = self.in_hand(model), digit or 10
        as_a_number = self.moved(model, Move("number", (digit,)))
        if as_a_number or not now or colour > now[0].rules.colours:
            return as_a_number
        return self.moved(model, Move("colour", (colour,)))

    def confirmed(self, model: Model) -> Model | None:
        """Press Next, or Guess."""
        if not self.lesson.exercises:
            return None
        return self.moved(model, Move("next")) or self.moved(model, Move("guess"))

    def _going_on(self, model: Model, exercise: Exercise, desk: Desk) -> Model:
        if self.step + 1 < len(exercise.tasks):
            fresh = self._opened(exercise.tasks[self.step + 1], Desk(desk.table, desk.spoilt))
            return model._replace(dialog=replace(self, step=self.step + 1, desk=fresh))
        cleared = replace(self, step=0, desk=None)
        if desk.spoilt and self.at != EXAMPLE:
            return model._replace(dialog=replace(cleared, retries=self.retries + 1))
        ended = self.at + 1 == len(self.lesson.exercises)
        return model._replace(dialog=replace(cleared, at=self.at + 1, retries=0, ended=ended))

    def _opened(self, task: Task, desk: Desk) -> Desk:
        desk = task.opened(desk)
        return task.shown(desk) if self.at == EXAMPLE and not self.introducing else desk

    def _making(self, at: int, retries: int) -> MakeExercise:
        seed = self.seed + at + FINISHED * retries
        return MakeExercise(self.number, self.lesson.exercises[max(at, 0)], seed)


def _laid_out(exercise: Exercise) -> Desk:
    record = Record.draw(exercise.rules, LESSON_GAME, Random(0), 0)
    desk = Desk(Table.lay(record._replace(game=Game(exercise.rules, exercise.code))))
    for turn in exercise.turns:
        desk = desk.playing(turn.row)
    return desk.noting(exercise.noted)
