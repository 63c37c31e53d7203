"""Asking before something that cannot be undone."""

from collections.abc import Callable

from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import Message, close, message
from codebreaker.app.model import Dialog, Model, Phrase
from codebreaker.app.opening import discarding
from codebreaker.app.registry import referee_of
from codebreaker.board.playing import give_up
from codebreaker.board.views.parts import button
from codebreaker.saves.records import Record
from codebreaker.words import Words


def _cancel(say: Words) -> str:
    return say("Cancel")


class Question(Dialog):
    """A question with two answers. It holds the message that Yes sends."""

    name = "question"
    about_a_game = True

    title: Phrase
    text: Phrase
    yes: Phrase
    sends: Message
    no: Phrase = _cancel

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the question."""
        return self.title(look.say), [h("p", {"class": "lead"}, self.text(look.say))]

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Draw its answers."""
        return [answers(self.no(look.say), self.yes(look.say), self.sends)]


def answers(no: str, yes: str, sends: Message) -> Html:
    """Draw the two answers to a question, the safe one first."""
    safe = button(close(), {"class": "primary"}, no)
    return h(
        "div", {"class": "actions answers"}, safe, button(sends, {"class": "button danger"}, yes)
    )


def _game_and_row(say: Words, record: Record) -> str:
    title = referee_of(record.mode).game_title(say, record)
    return say("{game}, on row {n}", game=title, n=len(record.game.turns) + 1)


def ask_to_give_up(model: Model) -> Model:
    """Ask whether to give up the game on screen."""
    record = model.record

    def cost(say: Words) -> str:
        if record.mode.counted:
            what = say("The code will be shown, and the game will count as a loss.")
        else:
            what = say("The code will be shown.")
        return f"{_game_and_row(say, record)}. {what}"

    question = Question(
        lambda say: say("Give up this game?"),
        cost,
        lambda say: say("Give up"),
        give_up(),
        lambda say: say("Keep playing"),
    )
    return model._replace(dialog=question)


def start_afresh(model: Model, then: Callable[[Model], Model]) -> Model:
    """Delete the game on screen and go on, but ask first if it has rows or notes."""
    table = model.table
    if not (table.playing and (table.notebook or table.under_way)):
        return then(discarding(model))

    def cost(say: Words) -> str:
        if table.under_way:
            return say("The rows and notes on this board will be deleted.")
        return say("Your notes on this code will be deleted. It will not count as a loss.")

    question = Question(
        lambda say: say("Start a new game?"),
        cost,
        lambda say: say("New game"),
        _discard(then),
        lambda say: say("Keep playing"),
    )
    return model._replace(dialog=question)


@message("discard")
def _discard(model: Model, then: Callable[[Model], Model]) -> Model:
    return then(discarding(model._replace(dialog=None)))
