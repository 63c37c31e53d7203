"""Putting a puzzle on the board: by its id, by its grade, as the next, or for another try."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.messages import message
from codebreaker.app.model import AnyJob, Job, Model, StoreJob
from codebreaker.app.opening import sit_at
from codebreaker.board.notices import DAMAGED_LINK, WORKING
from codebreaker.features.puzzles import (
    AGAIN,
    BOOKMARK,
    GRADES,
    LADDER,
    MASTER,
    PUZZLE,
    RUNGS,
    SHOWN,
    Answers,
    Climb,
    ReadAnswers,
    again_id,
    puzzle_of,
)
from codebreaker.features.puzzles.making import find_puzzle, grade_of
from codebreaker.features.puzzles.masters import master
from codebreaker.rules import Game, Status
from codebreaker.rules.game import replayed
from codebreaker.saves.records import Draft, Record, Table, number_in
from codebreaker.saves.store import Store
from codebreaker.work import StoreWork, Work

# Beyond the ladder's, so that an endless puzzle never spoils one of them.
_ENDLESS = range(max(map(max, RUNGS.values())) + 1, 1_000_000)
_LONGEST_NUMBER = 9

_Made = tuple[int, int, Game]


class MakePuzzle(Job[_Made]):
    """Finds the first puzzle from a number on, of one grade or of any."""

    start: int
    grade: int | None = None

    def work(self) -> Work[_Made]:
        """Return the puzzle's number, its grade and its game."""
        number, game = yield from find_puzzle(self.start, self.grade)
        return number, self.grade or (yield from grade_of(game)), game

    def answered(self, model: Model, answer: _Made) -> Model:
        """Put it on the board."""
        number, grade, game = answer
        return _arrive(model, Record(f"puzzle-{number}", game, PUZZLE, model.now.date, grade=grade))


def _master_record(model: Model, puzzle: str) -> Record:
    return Record(puzzle, master(number_in(puzzle)), PUZZLE, model.now.date, grade=MASTER)


def _arrive(model: Model, record: Record) -> Model:
    def show(now: Model, store: Store) -> Model:
        shown = sit_at(now, BOOKMARK.name, _as_left(store, record.id) or Table.lay(record))
        # A puzzle that was slow to make must not close what the player has opened meanwhile.
        stays = now.dialog and not now.dialog.about_a_game
        return shown._replace(notice=None, dialog=now.dialog if stays else None)

    return doing(model, UseStore(show))


def _as_left(store: Store, puzzle: str) -> Table | None:
    return store.kept(again_id(puzzle)) or store.table(puzzle)


def at_the_latest_try(model: Model, store: Store) -> Model:
    """Show a puzzle's later try, or its solution, in place of its first answer."""
    again = store.kept(again_id(puzzle_of(model.record)))
    return sit_at(model, BOOKMARK.name, again) if again else model


@message("puzzle-again")
def try_again(model: Model) -> Model | None:
    """Start another game with the same notes, leaving the first answer. Undo recalls the answer."""
    record, game = model.record, model.game
    if not isinstance(game, Game):
        return None
    again = record._replace(
        id=again_id(puzzle_of(record)),
        game=replayed(game.rules, game.code, game.turns[: record.given]),
        mode=AGAIN,
        ended=None,
        helped=record.helped or record.mode == SHOWN or game.status is Status.WON,
    )
    answers = tuple(Draft(turn.row) for turn in game.turns[record.given :])
    table = Table.lay(again)._replace(notebook=model.table.notebook, undo=answers)
    return sit_at(model, BOOKMARK.name, table)


class ClimbOn(StoreJob[Answers]):
    """Finds the puzzle of the ladder that follows one."""

    puzzle: str

    def work(self, store: Store) -> StoreWork[Answers]:
        """Return the first answers so far."""
        return ReadAnswers().work(store)

    def answered(self, model: Model, answer: Answers) -> Model:
        """Open that puzzle. Past the top, Fiendish goes on without end."""
        following = Climb.of(answer, model.progress).after(self.puzzle)
        if following is None or following == self.puzzle:
            return model._replace(request=_endless(model, max(RUNGS)))
        if following in GRADES[MASTER]:
            return _arrive(model, _master_record(model, following))
        return model._replace(request=MakePuzzle(number_in(following)))


def _endless(model: Model, grade: int | None) -> MakePuzzle:
    return MakePuzzle(model.now.chance.choice(_ENDLESS), grade)


def _request(model: Model, job: AnyJob) -> Model:
    return model._replace(dialog=None, request=job, notice=WORKING)


def next_puzzle(model: Model) -> Model:
    """Go on up the ladder or, after an endless puzzle, to another of its grade."""
    if (puzzle := puzzle_of(model.record)) in LADDER:
        return _request(model, ClimbOn(puzzle))
    grade = model.record.grade
    return _request(model, _endless(model, grade if grade in RUNGS else None))


@message("new-puzzle")
def new_puzzle(model: Model, grade: int) -> Model:
    """Ask for an endless puzzle of a grade."""
    return _request(model, _endless(model, grade))


@message("puzzle")
def open_puzzle(model: Model, puzzle: str) -> Model:
    """Open a puzzle as it was left, or else make it."""

    def show(now: Model, store: Store) -> Model:
        if table := _as_left(store, puzzle):
            return sit_at(now, BOOKMARK.name, table)
        if puzzle in GRADES[MASTER]:
            return sit_at(now, BOOKMARK.name, Table.lay(_master_record(now, puzzle)))
        return _request(now, MakePuzzle(number_in(puzzle)))

    return doing(model, UseStore(show))


@message("puzzle-link")
def follow_link(model: Model, kind: str, number: str) -> Model | None:
    """Open the puzzle that a link names, as "puzzle" or "master" and a number."""
    if number.isascii() and number.isdecimal() and len(number) <= _LONGEST_NUMBER:
        puzzle = f"{kind}-{int(number)}"
        if kind == "puzzle" or puzzle in LADDER:
            return open_puzzle(puzzle).apply(model)
    return model._replace(notice=DAMAGED_LINK)
