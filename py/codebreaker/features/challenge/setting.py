"""Making a challenge from a code that the player sets, and the sheet that offers each way."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Dialog, Model, Notice
from codebreaker.app.tables import choose_table, go_to, play_on_at, sit_at
from codebreaker.board.choices import board_buttons
from codebreaker.board.notices import INCOMPLETE_CODE
from codebreaker.board.playing import just_validated, new_game, refuse
from codebreaker.board.referee import BoardReferee
from codebreaker.board.views.parts import button, chips, line
from codebreaker.features.challenge import CHALLENGES, COMPOSE, PLAYING_TABLE, SETTING_TABLE
from codebreaker.features.challenge.sending import PassOn, as_rival, pass_on, send_code
from codebreaker.rules import Game, RuleError, Rules
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.records import Record
from codebreaker.words import Words

TOO_MANY_COPIES = Notice(
    lambda say: say("This code has more pegs of one colour than the board allows."), warning=True
)


@message("compose")
def compose(model: Model, _board: str, rules: Rules) -> Model:
    """Go to an empty board, whose draft will be the code."""
    record = Record.start(Transcript(rules), COMPOSE, model.now.chance, model.now.date)
    return sit_at(model, SETTING_TABLE.name, record)


class ComposeReferee(BoardReferee):
    """Takes the draft as a code, rather than as a row to score."""

    allows_notes = False

    def validate(self, model: Model) -> Model:
        """Share the draft as a challenge, if it is a legal code."""
        row = model.table.draft.row
        try:
            game = Game(model.game.rules, row)
        except RuleError:
            return refuse(model, TOO_MANY_COPIES if all(row) else INCOMPLETE_CODE)
        if just_validated(model):
            return model
        return send_code(model._replace(validated_at=model.now.at), game)

    def main_label(self, say: Words) -> str:
        """Say that nothing is being guessed."""
        return say("Make link")

    def game_after(self, model: Model) -> Model:
        """Go back to the game that the player came from."""
        previous = model.settings.previous_table
        if previous in model.tables and previous != model.table_name:
            return go_to(model, previous)
        return play_on_at(model, model.record.board)

    def game_title(self, say: Words, record: Record) -> str:
        """Name the code being set."""
        return SETTING_TABLE.title(say)

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what the board is for, and how to leave it."""
        say = look.say
        what = say("Set a code, then make its link.")
        return [line(what), chips((new_game(), say("Back to my game")))]


class Challenges(Dialog):
    """The ways to make a challenge."""

    name = "challenge"
    about_a_game = True

    def draw(self, model: Model, look: Look) -> Content:
        """Offer any challenge not yet finished, the code just played, and the boards."""
        say, parts, main = look.say, [], {"class": "primary"}
        there = model.tables.get(PLAYING_TABLE.name)
        if there and there.playing:
            parts.append(button(choose_table(PLAYING_TABLE.name), main, say("Keep playing")))
        if model.record.ended and model.record.revealed:
            sends = show(PassOn()) if as_rival(model.record, "") else pass_on()
            parts.append(button(sends, main, say("Send the code just played")))
        return CHALLENGES.label(say), [
            *parts,
            h("p", {}, say("Choose a board, and set a code on it:")),
            board_buttons(say, CHALLENGES.label, compose),
        ]
