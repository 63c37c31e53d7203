"""Choosing the helper's board, and its advice on each position."""

from collections.abc import Iterable
from typing import NamedTuple

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import AnyJob, Dialog, Frame, Job, Lit, Model
from codebreaker.app.opening import open_game, sit_at
from codebreaker.board.carrying import ONLY_CARRIED, only_carried
from codebreaker.board.choices import board_buttons
from codebreaker.board.playing import EMPTY_ROW, refuse
from codebreaker.board.questions import start_afresh
from codebreaker.board.referee import BoardReferee
from codebreaker.board.views.cards import lead_card
from codebreaker.board.views.parts import button, still_row
from codebreaker.coach.choosing.suggestions import suggesting
from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.conflicts import conflict
from codebreaker.features.helper import BOOKMARK, ENTRANCE, HELPER
from codebreaker.features.helper.turns import TurnForm
from codebreaker.rules import Clue, Row, Rules, Status, Turn
from codebreaker.rules.transcript import Transcript
from codebreaker.rules.verdicts import fits
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store
from codebreaker.words import Words
from codebreaker.words.advice import probe_in_words
from codebreaker.words.coaching import codes_left, conflict_in_words
from codebreaker.work import Work


class Advice(NamedTuple):
    """How many codes fit and a row to play or, if none does, the turns that conflict."""

    codes: int
    row: Row = ()
    conflict: tuple[int, ...] = ()


class Advise(Job[Advice]):
    """Works out the advice on a position."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[Advice]:
        """Count the codes, then choose a row or find the conflict."""
        count = (yield from fitting(self.rules, self.turns)).count
        if count:
            return Advice(count, (yield from suggesting(self.rules, self.turns)))
        return Advice(0, conflict=(yield from conflict(self.rules, self.turns)))


def _advising(model: Model) -> Advise:
    return Advise(model.game.rules, model.game.turns)


@message("helper")
def start(model: Model, _board: str, rules: Rules) -> Model:
    """Start on an empty board."""
    record = Record.start(Transcript(rules), HELPER, model.now.chance, model.now.date)
    return open_game(model, record)


@message("link")
def follow_link(model: Model, _argument: str) -> Model:
    """Go back to the rows already entered, or ask for the board."""
    return doing(model, UseStore(_resumed))


def _resumed(model: Model, store: Store) -> Model:
    table = store.table_at(BOOKMARK.name)
    return sit_at(model, BOOKMARK.name, table) if table else model._replace(dialog=BoardChoice())


def _cleared(model: Model) -> Model:
    """Empty the board, and ask whether the next game is on another."""
    record = Record.start(Transcript(model.game.rules), HELPER, model.now.chance, model.now.date)
    return sit_at(model, BOOKMARK.name, Table.lay(record))._replace(dialog=BoardChoice())


@message("score-suggestion")
def ask_for_clue(model: Model, row: Row) -> Model:
    """Ask what a new row scored."""
    return model._replace(dialog=TurnForm(len(model.game.turns), Turn(row, Clue(0, 0))))


class HelperReferee(BoardReferee):
    """Asks the player for each clue."""

    def validate(self, model: Model) -> Model:
        """Ask what the draft scored."""
        row = model.table.draft.row
        if only_carried(model.table) and not all(row):
            return refuse(model, ONLY_CARRIED)
        return (any(row) and ask_for_clue(row).apply(model)) or refuse(model, EMPTY_ROW)

    def main_label(self, say: Words) -> str:
        """Say that the clue comes from the player."""
        return say("Enter clue")

    def read_clue(self, model: Model, row: int) -> Model:
        """Let a turn be corrected."""
        return model._replace(dialog=TurnForm(row - 1, model.game.turns[row - 1]))

    def next_game(self, model: Model) -> Model:
        """Ask before rows that are being worked on go, and then which board is next."""
        if model.table.begun:
            return start_afresh(model, _cleared)
        return model._replace(dialog=BoardChoice())

    def result(self, say: Words, record: Record) -> str:
        """A full board is no loss: the game is being played elsewhere."""
        won = record.game.status is Status.WON
        return super().result(say, record) if won else say("The board is full")

    def standing(self, say: Words, model: Model) -> str:
        """Say that a mistake can still be put right."""
        return say("Select a clue to correct its row.")

    def revealed(self, model: Model) -> Row | None:
        """Show the code on a full board too, if only one is left."""
        advice = None if model.table.playing else model.answer(_advising(model))
        return advice.row if advice and advice.codes == 1 else super().revealed(model)

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Ask for advice on each position."""
        return (_advising(model),)

    def lit(self, model: Model) -> Lit:
        """Light the rows that conflict."""
        advice = model.answer(_advising(model))
        return tuple((index + 1, ()) for index in advice.conflict) if advice else ()

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Show what remains and what to play, or which rows conflict."""
        say, game, advice = look.say, model.game, model.answer(_advising(model))
        if advice is None:
            return [h("p", {}, say("Working…"))]
        if advice.conflict:
            return [h("p", {"class": "warning"}, conflict_in_words(say, advice.conflict))]
        if game.status is Status.WON:
            return []
        return [_advice_card(model, look, advice)]


def _advice_card(model: Model, look: Look, advice: Advice) -> Html:
    say, game = look.say, model.game
    play = button(ask_for_clue(advice.row), {"class": "chip-button brass"}, say("Play this row"))
    can_win = fits(game.rules, game.turns, advice.row)
    return h(
        "div",
        {"id": "advice", "class": "card"},
        h("p", {"class": "caps"}, codes_left(say, advice.codes)),
        h("div", {}, still_row(look, advice.row), play if model.table.playing else None),
        None if can_win else h("p", {"class": "fine"}, probe_in_words(say)),
    )


class BoardChoice(Dialog):
    """Explains the helper, and offers the boards."""

    name = "helper"
    frame = Frame.SCREEN

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the explanation and the boards."""
        say = look.say
        about = say(
            "Enter the rows and clues of a game played elsewhere, or think of a code and score the "
            "coach's rows."
        )
        return ENTRANCE.label(say), [
            lead_card(ENTRANCE.detail(model, say), h("p", {}, about)),
            board_buttons(say, ENTRANCE.label, start),
        ]


FEATURE = Feature(
    {ENTRANCE: show(BoardChoice())}, {HELPER: HelperReferee()}, {"helper": follow_link}
)
