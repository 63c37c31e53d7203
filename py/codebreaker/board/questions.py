"""Asking before something that cannot be undone, and above all before a game is lost."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import Message, close, message
from codebreaker.app.model import Dialog, Model, Phrase
from codebreaker.app.registry import referee_of
from codebreaker.app.spec import HISTORY
from codebreaker.app.tables import sit_at
from codebreaker.board.playing import give_up
from codebreaker.board.views.parts import button
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store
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


def game_and_row(say: Words, table: Table) -> str:
    """Name a game in play, and how far it has come."""
    record = table.record
    title = referee_of(record.mode).game_title(say, record)
    return say("{game}, on row {n}", game=title, n=len(record.game.turns) + 1)


def ask_to_give_up(model: Model) -> Model:
    """Ask whether to give up the game on screen."""
    table = model.table
    # A challenge on a daily code is also at the day's table, where it counts.
    copies = [one.record for one in model.tables.values() if one.record.game == model.game]

    def cost(say: Words) -> str:
        if any(record.mode.counted for record in copies):
            what = say("The code will be shown, and the game will count as a loss.")
        else:
            what = say("The code will be shown.")
        return f"{game_and_row(say, table)}. {what}"

    question = Question(
        lambda say: say("Give up this game?"),
        cost,
        lambda say: say("Give up"),
        give_up(),
        lambda say: say("Keep playing"),
    )
    return model._replace(dialog=question)


def ask_to_replace(model: Model, name: str, yes: Message) -> Model:
    """Ask whether the game at a table may be given up for another."""
    table = model.tables[name]
    question = Question(
        lambda say: say("Start a different game?"),
        lambda say: say("This would end another game: {game}.", game=game_and_row(say, table)),
        lambda say: say("Start it"),
        yes,
    )
    return model._replace(dialog=question)


def offer(model: Model, name: str, record: Record, *, keeping_dialog: bool = False) -> Model:
    """Go to a game at its table. Another that the player has begun there is never lost unasked."""

    def decide(now: Model, store: Store) -> Model:
        there = now.tables.get(name)
        if not there or not there.begun or there.record.id == record.id:
            seated = sit_at(now, name, record)
        elif ending := store.finished_game(record.id):
            seated = sit_at(now, HISTORY.name, ending)
        else:
            return ask_to_replace(now._replace(notice=None), name, replace_game(name, record))
        # A game that was slow to make must not close what the player has opened meanwhile.
        stays = keeping_dialog and now.dialog and not now.dialog.about_a_game
        return seated._replace(dialog=now.dialog) if stays else seated

    return doing(model, UseStore(decide))


@message("replace")
def replace_game(model: Model, name: str, record: Record) -> Model:
    """Give up the game at a table, and put another there."""
    return sit_at(giving_up(model, name), name, record)


def giving_up(model: Model, name: str) -> Model:
    """Keep the game at a table as a loss, since it is about to be replaced."""
    table = model.tables.get(name)
    # A helped game with no row yet could otherwise be opened again, and won as if unaided.
    if not table or not table.playing or not (table.under_way or table.record.helped):
        return model
    loss = table.record.resigned(model.now.date)

    def keep(now: Model, store: Store) -> Model:
        store.keep(loss)
        return now

    return doing(model, UseStore(keep))
