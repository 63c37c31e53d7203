"""A game against a rival: the score to beat, and at the end both boards."""

from collections.abc import Iterable

from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import AnyJob, Dialog, Model
from codebreaker.board.questions import offer
from codebreaker.board.views.parts import button, icon, still_row
from codebreaker.features.challenge import CHALLENGE, PLAYING_TABLE
from codebreaker.features.challenge.links import Rival, rival_in
from codebreaker.features.challenge.replies import owes_a_reply, reply_jobs
from codebreaker.features.challenge.sending import PassOn
from codebreaker.rules import Status
from codebreaker.saves.records import Play, Record
from codebreaker.words import Words


def _name_of(say: Words, rival: Rival) -> str:
    # Set apart, so that a name written from right to left does not reorder the words around it.
    return f"\u2068{rival.name}\u2069" if rival.name else say("Your friend")


def _cost(game: Play) -> int:
    """Return the rows of a win. Every loss is alike, and worse than any win."""
    return len(game.turns) if game.status is Status.WON else game.rules.rows + 1


def score_to_beat(say: Words, rival: Rival) -> Html:
    """Say how the rival did, and nothing of their rows or clues."""
    name, rows = _name_of(say, rival), len(rival.game.turns)
    if rival.game.status is Status.WON:
        score = f"{name} · {say.plural('{n} row to beat', '{n} rows to beat', rows)}"
        text = f"{score} · {say('with help')}" if rival.helped else score
    elif rival.helped:
        text = say("{name} did not crack it, even with help", name=name)
    else:
        text = say("{name} did not crack it", name=name)
    return h("p", {"id": "to-beat"}, icon("swords"), h("span", {}, text))


def verdict(say: Words, game: Play, rival: Rival) -> str:
    """Say who took fewer rows."""
    ours, theirs = _cost(game), _cost(rival.game)
    if ours < theirs:
        return say("You win the challenge")
    if ours > theirs:
        return say("{name} wins the challenge", name=_name_of(say, rival))
    return say("It is a draw") if game.status is Status.WON else say("The code beat you both")


@message("rematch")
def rematch(model: Model) -> Model:
    """Start a new code on the same board, to be sent back once it has been played."""
    record = Record.draw(model.game.rules, CHALLENGE, model.now.chance, model.now.date)
    return offer(model, PLAYING_TABLE.name, record)


class BothBoards(Dialog):
    """The player's rows beside the rival's."""

    name = "boards"
    about_a_game = True
    only_text = True

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Find out who sent the challenge."""
        return reply_jobs(model)

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the code and the two boards, but nothing before the game has ended."""
        say, record, rival = look.say, model.record, rival_in(model.record)
        if not (rival and record.revealed):
            return PLAYING_TABLE.title(say), []
        boards = h(
            "div",
            {"class": "both-boards", "data-pegs": record.game.rules.pegs},
            _board(look, say("You"), record.game, _cost(rival.game), record.helped),
            _board(look, _name_of(say, rival), rival.game, _cost(record.game), rival.helped),
        )
        named = {"class": "sample", "role": "group", "aria-label": say("the code")}
        code = h("div", named, still_row(look, record.revealed))
        return verdict(say, record.game, rival), [code, boards]

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Offer the ways to answer. A friend who has replied has the player's rows already."""
        say = look.say
        again = say("Play a new code to send back")
        if not owes_a_reply(model):
            return [button(rematch(), {"class": "primary"}, again)]
        return [
            button(show(PassOn()), {"class": "primary"}, icon("send"), say("Send my rows back")),
            button(rematch(), {"class": "button"}, again),
        ]


def _board(look: Look, name: str, game: Play, against: int, helped: bool) -> Html:
    say, wins = look.say, _cost(game) < against
    if game.status is Status.WON:
        score = say.plural("{n} row", "{n} rows", len(game.turns))
    else:
        score = say("Gave up") if game.resigned else say("Out of rows")
    rows = [h("li", {}, still_row(look, row, clue)) for row, clue in game.turns]
    return h(
        "div",
        {"class": "one-board", "data-winner": wins},
        h("h3", {}, icon("trophy") if wins else None, h("span", {}, name)),
        h("small", {}, f"{score} · {say('with help')}" if helped else score),
        h("div", {"class": "card"}, h("ol", {}, *rows) if rows else None),
    )
