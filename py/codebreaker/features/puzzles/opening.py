"""Putting a puzzle on the board: by its number, by its grade, or as the next."""

from collections.abc import Mapping

from codebreaker.app.messages import message
from codebreaker.app.model import AnyJob, Job, Model, StoreJob
from codebreaker.app.tables import go_to
from codebreaker.board.notices import DAMAGED_LINK, WORKING
from codebreaker.board.questions import offer
from codebreaker.coach.work import Work
from codebreaker.features.puzzles import LADDER, PUZZLE, RUNGS, TABLE, Climb, ReadAnswers, puzzle_id
from codebreaker.features.puzzles.making import find_puzzle, grade_of
from codebreaker.rules import Game
from codebreaker.saves.records import Play, Record
from codebreaker.saves.store import Store

# Beyond the ladder's, so that an endless puzzle never spoils one of them.
_ENDLESS = range(max(LADDER) + 1, 1_000_000)
_LONGEST_NUMBER = 9

_Made = tuple[int, int, Game]


class MakePuzzle(Job[_Made]):
    """Finds the first puzzle from a number on: of a grade, of another's grade, or of any."""

    start: int
    grade: int | None = None
    like: Play | None = None

    def work(self) -> Work[_Made]:
        """Return the puzzle's number, its grade and its game."""
        wanted = (yield from grade_of(self.like)) if self.like else self.grade
        number, game = yield from find_puzzle(self.start, wanted)
        return number, wanted or (yield from grade_of(game)) or 0, game

    def answered(self, model: Model, answer: _Made) -> Model:
        """Put it on the board. Only now is it known whether it would replace another."""
        number, grade, game = answer
        record = Record(puzzle_id(number), game, PUZZLE, model.now.date, grade=grade)
        return offer(model._replace(notice=None), TABLE.name, record, keeping_dialog=True)


class ClimbOn(StoreJob[Mapping[int, bool]]):
    """Finds the puzzle of the ladder that follows one."""

    number: int

    def work(self, store: Store) -> Work[Mapping[int, bool]]:
        """Return the first answers so far."""
        return ReadAnswers().work(store)

    def answered(self, model: Model, answer: Mapping[int, bool]) -> Model:
        """Ask for that puzzle. Past the top, the hardest grade goes on without end."""
        number = Climb.of(answer, model.progress).after(self.number)
        if number in (None, self.number):
            return model._replace(request=_endless(model, max(RUNGS)))
        return model._replace(request=MakePuzzle(number or 0))


def _endless(model: Model, grade: int | None, like: Play | None = None) -> MakePuzzle:
    return MakePuzzle(model.now.chance.choice(_ENDLESS), grade, like)


def _request(model: Model, job: AnyJob) -> Model:
    return model._replace(dialog=None, request=job, notice=WORKING)


def next_puzzle(model: Model) -> Model:
    """Go on up the ladder or, after an endless puzzle, to another of its grade."""
    if model.record.number in LADDER:
        return _request(model, ClimbOn(model.record.number))
    return _request(model, _endless(model, None, like=model.game))


@message("new-puzzle")
def new_puzzle(model: Model, grade: int) -> Model:
    """Ask for an endless puzzle of a grade."""
    return _request(model, _endless(model, grade))


@message("puzzle")
def open_puzzle(model: Model, number: int) -> Model:
    """Open a puzzle, as it was left if it is on the board."""
    there = model.tables.get(TABLE.name)
    if there and there.record.number == number:
        return go_to(model, TABLE.name)
    return _request(model, MakePuzzle(number))


@message("puzzle-link")
def follow_link(model: Model, number: str) -> Model | None:
    """Open the puzzle that a link names."""
    if not (number.isascii() and number.isdecimal() and len(number) <= _LONGEST_NUMBER):
        return model._replace(notice=DAMAGED_LINK)
    return open_puzzle(int(number)).apply(model)
