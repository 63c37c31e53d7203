"""Making a challenge from a code that the player sets, and the sheet that offers each way."""

from collections.abc import Mapping

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import NextStep
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Dialog, Model, Notice
from codebreaker.app.opening import at_or_first, open_game, sit_at
from codebreaker.board.choices import board_buttons
from codebreaker.board.notices import INCOMPLETE_CODE
from codebreaker.board.playing import just_validated, new_game, refuse
from codebreaker.board.referee import BoardReferee
from codebreaker.board.views.parts import button, chips, line
from codebreaker.features.challenge import CHALLENGES, COMPOSE, SETTING
from codebreaker.features.challenge.contest import BothBoards, boards_label, who_won
from codebreaker.features.challenge.sending import PassOn, as_rival, pass_on, send_code
from codebreaker.rules import Game, RuleError, Rules
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.records import Record
from codebreaker.saves.store import Store
from codebreaker.words import Words

TOO_MANY_COPIES = Notice(
    lambda say: say("This code has more pegs of one colour than the board allows."), warning=True
)


@message("compose")
def compose(model: Model, _board: str, rules: Rules) -> Model:
    """Go to an empty board, whose draft will be the code."""
    record = Record.start(Transcript(rules), COMPOSE, model.now.chance, model.now.date)
    return open_game(model, record)


class OwnCodeReferee(BoardReferee):
    """Runs a board whose code is the player's own."""

    def game_after(self, model: Model) -> Model:
        """Go back to the game that the player came from."""

        def back(now: Model, store: Store) -> Model:
            return sit_at(now, *at_or_first(store, now.settings.previous_table, now.now))

        return doing(model, UseStore(back))

    def game_title(self, say: Words, record: Record) -> str:
        """Call it the player's code."""
        return SETTING.title(say)


class ComposeReferee(OwnCodeReferee):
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

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what the board is for, and how to leave it."""
        say = look.say
        what = say("Set a code, then make its link.")
        return [line(what), chips((new_game(), say("Back to my game")))]


class SetReferee(OwnCodeReferee):
    """Shows a code that the player has sent, and its answers."""

    def result(self, say: Words, record: Record) -> str:
        """Say that this was no game of the player's."""
        return say("You set this code")

    def standing(self, say: Words, model: Model) -> str:
        """Count the answers."""
        return who_won(say, model) or say("No answer yet")

    def end_labels(self, say: Words) -> Mapping[str, str]:
        """Say where New game leads."""
        return {"new-game": say("Back to my game")}

    def next_step(self, say: Words, model: Model) -> NextStep:
        """Lead to the answers or, until there is one, to the link."""
        if who_won(say, model):
            return NextStep(show(BothBoards()), boards_label(say, model.record), "swords")
        return NextStep(pass_on(), say("Send the challenge"), "send")


class Challenges(Dialog):
    """The ways to make a challenge."""

    name = "challenge"
    about_a_game = True

    def draw(self, model: Model, look: Look) -> Content:
        """Offer the code just played, and the boards."""
        say, parts, main = look.say, [], {"class": "primary"}
        if model.record.mode.is_contested and model.record.revealed:
            sends = show(PassOn()) if as_rival(model.record, "") else pass_on()
            parts.append(button(sends, main, say("Send the code just played")))
        return CHALLENGES.label(say), [
            *parts,
            h("p", {}, say("Choose a board, and set a code on it:")),
            board_buttons(say, CHALLENGES.label, compose),
        ]
