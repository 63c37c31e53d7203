"""Taking a puzzle's answer, and what can follow a wrong one."""

from collections.abc import Iterable, Mapping

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import NextStep
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import AnyJob, Lit, Model
from codebreaker.app.overlay import Overlay
from codebreaker.board.playing import new_game
from codebreaker.board.referee import BoardReferee
from codebreaker.board.tallying import Misfit
from codebreaker.board.views.parts import line
from codebreaker.board.views.sentences import sentence
from codebreaker.features.puzzles import (
    BOOKMARK,
    LADDER,
    PUZZLE,
    SOLUTION,
    ReadAnswers,
    grade_name,
    puzzle_of,
    rung_title,
    solution_is_open,
)
from codebreaker.features.puzzles.opening import at_the_latest_try, next_puzzle, try_again
from codebreaker.features.puzzles.views import way_to_the_ladder
from codebreaker.rules import Status
from codebreaker.saves.records import Record
from codebreaker.words import Words


class PuzzleReferee(BoardReferee):
    """Takes one answer at a time. Only the first is kept as the result."""

    def validate(self, model: Model) -> Model:
        """Play the answer, and mark a puzzle of the ladder that is solved at a later try."""
        model = super().validate(model)
        record = model.record
        if record.mode != PUZZLE and _has_climbed(record):
            return model.with_progress({puzzle_of(record): 1})
        return model

    def game_after(self, model: Model) -> Model:
        """Ask for the next puzzle."""
        return next_puzzle(model)

    def on_arrival(self, model: Model) -> Model:
        """Show the latest try, so that a solution once seen is never forgotten."""
        return doing(model, UseStore(at_the_latest_try)) if model.record.is_result else model

    def heading(self, say: Words, record: Record) -> str:
        """Give a puzzle's grade, and its place if it is on the ladder."""
        if puzzle_of(record) in LADDER:
            return rung_title(say, puzzle_of(record))
        return _with_grade(say, BOOKMARK.title(say), record)

    def game_title(self, say: Words, record: Record) -> str:
        """Name a puzzle by its place on the ladder, or else by its number."""
        if puzzle_of(record) in LADDER:
            return rung_title(say, puzzle_of(record))
        return _with_grade(say, say("Puzzle {n}", n=record.number), record)

    def result(self, say: Words, record: Record) -> str:
        """Say whether the answer was right."""
        if record.game.resigned:
            return super().result(say, record)
        if record.game.status is not Status.WON:
            return say("Not the code")
        return say("Puzzle solved") if record.mode == PUZZLE else say("Solved at a later try")

    def standing(self, say: Words, model: Model) -> str:
        """Name the puzzle, and praise a first try."""
        record = model.record
        title = self.game_title(say, record)
        if record.mode == PUZZLE and record.game.status is Status.WON:
            solved = say("{puzzle}, solved at the first try", puzzle=title)
            return f"{solved} · {say('with help')}" if record.helped else solved
        return title

    def next_step(self, say: Words, model: Model) -> NextStep:
        """Lead to another try while the code is hidden, and otherwise to the next puzzle."""
        if model.record.hides_code:
            return NextStep(try_again(), say("Try again"))
        return NextStep(new_game(), say("Next puzzle"))

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Count the solved puzzles, once one more has been."""
        return (ReadAnswers(),) if _has_climbed(model.record) else ()

    def end_card(self, model: Model, look: Look) -> Html | None:
        """Show how far up the ladder a solved puzzle has brought the player."""
        return way_to_the_ladder(model, look.say) if _has_climbed(model.record) else None

    def end_card_room(self, record: Record) -> int:
        """Return the room that the style sheet gives #to-ladder."""
        return 54 if _has_climbed(record) else 0

    def end_labels(self, say: Words) -> Mapping[str, str]:
        """Name the buttons for the loader, too, whose own are those of an ordinary game."""
        return {SOLUTION.action: SOLUTION.label(say), "new-game": say("Next puzzle")}

    def address(self, model: Model) -> str:
        """Lead to this very puzzle."""
        return puzzle_of(model.record).replace("-", "=")

    def link_to_share(self, model: Model) -> str:
        """Share its address."""
        return self.address(model)

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what to do, or which row a wrong answer contradicts."""
        say = look.say
        if not model.table.playing:
            wrong = _wrong_answer(model)
            since = model.record.hides_code and model.progress.get(puzzle_of(model.record))
            news = [line(say("You have solved it since."))] if since else []
            if not wrong:
                return news
            why = sentence(look, wrong.in_words(say), model.game.rules.pegs)
            return [h("p", {"id": "misfit", "class": "note"}, *why), *news]
        if model.record.mode == PUZZLE:
            return [line(say("Only one code fits these rows. Your first answer counts."))]
        return [line(say("Only one code fits these rows. Try as often as you like."))]

    def lit(self, model: Model) -> Lit:
        """Light the row that a wrong answer contradicts."""
        wrong = _wrong_answer(model)
        return wrong.lit if wrong else ()

    def overlay(self, model: Model) -> Overlay | None:
        """Show a wrong answer's tallies."""
        wrong = _wrong_answer(model)
        return wrong.overlay if wrong else None


def _has_climbed(record: Record) -> bool:
    return record.game.status is Status.WON and puzzle_of(record) in LADDER


def _with_grade(say: Words, title: str, record: Record) -> str:
    return f"{title} · {grade_name(say, record.grade)}" if record.grade else title


def _wrong_answer(model: Model) -> Misfit | None:
    game = model.game
    if game.rows_left or game.status is Status.WON or solution_is_open(model):
        return None
    return Misfit(game.rules, game.turns[:-1], game.turns[-1].row, model.reading)
