"""Putting a puzzle on the board: by its number, by its grade, or as the next."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.messages import message
from codebreaker.app.model import AnyJob, Job, Model, StoreJob
from codebreaker.app.opening import sit_at
from codebreaker.board.notices import DAMAGED_LINK, WORKING
from codebreaker.coach.work import Work
from codebreaker.features.puzzles import (
    BOOKMARK,
    LADDER,
    PUZZLE,
    RUNGS,
    Answers,
    Climb,
    ReadAnswers,
    again_id,
    puzzle_id,
)
from codebreaker.features.puzzles.making import find_puzzle, grade_of
from codebreaker.rules import Game
from codebreaker.saves.records import Play, Record, Table
from codebreaker.saves.store import Store
from codebreaker.saves.work import StoreWork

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
        """Put it on the board."""
        number, grade, game = answer
        record = Record(puzzle_id(number), game, PUZZLE, model.now.date, grade=grade)

        def show(now: Model, store: Store) -> Model:
            shown = sit_at(now, BOOKMARK.name, _as_left(store, number) or Table.lay(record))
            # A puzzle that was slow to make must not close what the player has opened meanwhile.
            stays = now.dialog and not now.dialog.about_a_game
            return shown._replace(notice=None, dialog=now.dialog if stays else None)

        return doing(model, UseStore(show))


def _as_left(store: Store, number: int) -> Table | None:
    return store.kept(again_id(number)) or store.table(puzzle_id(number))


def at_the_latest_try(model: Model, store: Store) -> Model:
    """Lead from a puzzle's first answer to whatever has followed it."""
    again = store.kept(again_id(model.record.number))
    return sit_at(model, BOOKMARK.name, again) if again else model


class ClimbOn(StoreJob[Answers]):
    """Finds the puzzle of the ladder that follows one."""

    number: int

    def work(self, store: Store) -> StoreWork[Answers]:
        """Return the first answers so far."""
        return ReadAnswers().work(store)

    def answered(self, model: Model, answer: Answers) -> Model:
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
    """Open a puzzle as it was left, or else make it."""

    def show(now: Model, store: Store) -> Model:
        table = _as_left(store, number)
        return sit_at(now, BOOKMARK.name, table) if table else _request(now, MakePuzzle(number))

    return doing(model, UseStore(show))


@message("puzzle-link")
def follow_link(model: Model, number: str) -> Model | None:
    """Open the puzzle that a link names."""
    if not (number.isascii() and number.isdecimal() and len(number) <= _LONGEST_NUMBER):
        return model._replace(notice=DAMAGED_LINK)
    return open_puzzle(int(number)).apply(model)
