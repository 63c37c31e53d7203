"""Choosing, opening and answering puzzles."""

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Dialog, Job, Lit, Model
from codebreaker.app.overlay import Overlay
from codebreaker.app.tables import choose_table, go_to
from codebreaker.board.notices import DAMAGED_LINK, WORKING
from codebreaker.board.questions import offer
from codebreaker.board.referee import BoardReferee
from codebreaker.board.testing import Trial
from codebreaker.board.views.parts import button, line
from codebreaker.coach.work import Work
from codebreaker.features.puzzles import PUZZLE, PUZZLES, TABLE
from codebreaker.features.puzzles.making import find_puzzle, grade_of
from codebreaker.rules import Game, Status
from codebreaker.saves.records import Play, Record
from codebreaker.words import Words

_NUMBERS = range(1, 1_000_000)
_LONGEST_NUMBER = 9


class MakePuzzle(Job[tuple[int, Game]]):
    """Finds the first puzzle from a number on: of a grade, of another's grade, or of any."""

    start: int
    grade: int | None = None
    like: Play | None = None

    def work(self) -> Work[tuple[int, Game]]:
        """Return the puzzle's number and its game."""
        grade = (yield from grade_of(self.like)) if self.like else self.grade
        return (yield from find_puzzle(self.start, grade))

    def answered(self, model: Model, answer: tuple[int, Game]) -> Model:
        """Put it on the board. Only now is it known whether it would replace another."""
        number, game = answer
        record = Record(f"puzzle-{number}", game, PUZZLE, model.now.date)
        return offer(model._replace(notice=None), TABLE.name, record, keeping_dialog=True)


def _request(model: Model, job: MakePuzzle) -> Model:
    return model._replace(dialog=None, request=job, notice=WORKING)


@message("new-puzzle")
def new_puzzle(model: Model, grade: int) -> Model:
    """Ask for any puzzle of a grade."""
    return _request(model, MakePuzzle(model.now.chance.choice(_NUMBERS), grade))


@message("puzzle")
def follow_link(model: Model, number: str) -> Model:
    """Open the puzzle that a link names."""
    there = model.tables.get(TABLE.name)
    if not (number.isascii() and number.isdecimal() and len(number) <= _LONGEST_NUMBER):
        return model._replace(notice=DAMAGED_LINK)
    if there and there.record.number == int(number):
        return go_to(model, TABLE.name)
    return _request(model, MakePuzzle(int(number)))


class PuzzleReferee(BoardReferee):
    """Takes one answer."""

    def game_after(self, model: Model) -> Model:
        """Ask for another puzzle of the same grade."""
        return _request(model, MakePuzzle(model.now.chance.choice(_NUMBERS), like=model.game))

    def game_title(self, say: Words, record: Record) -> str:
        """Name a puzzle by its number."""
        return say("Puzzle {n}", n=record.number)

    def result(self, say: Words, record: Record) -> str:
        """Say whether the answer was right."""
        if record.game.resigned:
            return super().result(say, record)
        return say("Puzzle solved") if record.game.status is Status.WON else say("Not the code")

    def link_to_share(self, model: Model) -> str:
        """Lead to this very puzzle."""
        return f"{TABLE.address}={model.record.number}"

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what to do, or which row a wrong answer contradicts."""
        if model.table.playing:
            return [line(look.say("Only one code fits these rows. You have one try."))]
        trial = _wrong_answer(model)
        return [trial.line(look)] if trial else []

    def lit(self, model: Model) -> Lit:
        """Light the row that a wrong answer contradicts."""
        trial = _wrong_answer(model)
        return trial.lit if trial else ()

    def overlay(self, model: Model) -> Overlay | None:
        """Show which rows a wrong answer agrees with."""
        trial = _wrong_answer(model)
        return trial.overlay if trial else None


def _wrong_answer(model: Model) -> Trial | None:
    game = model.game
    if game.rows_left or game.status is Status.WON:
        return None
    return Trial(game.rules, game.turns[:-1], game.turns[-1].row, "answer", reading=model.reading)


class Grades(Dialog):
    """The three grades of puzzle."""

    name = "puzzles"

    def draw(self, model: Model, look: Look) -> Content:
        """Offer each grade, and any puzzle that is not yet answered."""
        say, there = look.say, model.tables.get(TABLE.name)
        grades = [
            (say("Gentle"), say("One row at a time, by simple counting")),
            (say("Tricky"), say("Finer counting, or two rows compared")),
            (say("Fiendish"), say("Suppose something, and see it fail")),
        ]
        items = [
            button(new_puzzle(grade), {"class": "item level"}, name, " ", h("small", {}, needs))
            for grade, (name, needs) in enumerate(grades, 1)
        ]
        if there and there.playing:
            resume = button(choose_table(TABLE.name), {"class": "primary"}, say("Keep playing"))
            items.insert(0, resume)
        about = h("p", {}, say("Some rows are already played, and only one code fits them."))
        return PUZZLES.label(say), [about, *items]


FEATURE = Feature({PUZZLES: show(Grades())}, {PUZZLE: PuzzleReferee()}, {"puzzle": follow_link})
