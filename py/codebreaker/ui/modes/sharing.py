"""A result as text that spoils nothing."""

from codebreaker.modes.challenges import write_challenge
from codebreaker.rules import Game, Status
from codebreaker.rules.levels import BOARDS
from codebreaker.saves.records import Record
from codebreaker.ui.html import h
from codebreaker.ui.model import Effect, Message, Model, Moment, Note, Update
from codebreaker.ui.modes.common import Feature
from codebreaker.ui.views.parts import Content, Look
from codebreaker.words import Words, words_for
from codebreaker.words.game import game_title, result


def result_text(say: Words, record: Record, address: str) -> str:
    """Write a game's clues, without its pegs."""
    game = record.game
    turns = game.turns[record.given :]
    tally = f"{len(turns) if game.status is Status.WON else 'X'}/{game.rules.rows - record.given}"
    clues = [
        ("⚫" * exact + "⚪" * misplaced).ljust(game.rules.pegs, "➖")
        for _, (exact, misplaced) in turns
    ]
    outcome = [tally, result(say, record), say("with help") if record.helped else say("unaided")]
    title = f"Codebreaker Master · {game_title(say, record)}"
    return "\n".join([title, " · ".join(outcome), *clues, address + _fragment(record)])


def _fragment(record: Record) -> str:
    """Lead to the same code if others can play it too, else to its level."""
    if record.mode in ("daily", "puzzle"):
        return "#daily" if record.mode == "daily" else f"#puzzle={record.number}"
    if record.mode in ("past-daily", "challenge"):
        game = Game(record.game.rules, record.game.code)
        return f"#challenge={write_challenge(game, record.started)}"
    return f"#level={record.board}" if record.board in BOARDS else ""


def share(model: Model, _message: Message, _: Moment) -> Update:
    """Share the result on the board."""
    if model.table.record.ended is None:
        return model, []
    text = result_text(words_for(model.language), model.table.record, model.device.address)
    return model, [Effect("share", text)]


def shared(model: Model, message: Message, _: Moment) -> Update:
    """Report how the text was delivered: "shared" or "copied"."""
    return model._replace(note=Note(message.value)), []


def not_shared(model: Model, message: Message, _: Moment) -> Update:
    """Show text that could not be delivered."""
    return model._replace(dialog="copy", form={"text": message.value}), []


def dialog(model: Model, look: Look) -> Content:
    """Show text for copying by hand."""
    text = model.form["text"]
    box = {"readonly": True, "rows": text.count("\n") + 3, "aria-labelledby": "dialog-title"}
    return look.say("Copy this text"), [h("textarea", box, text)]


FEATURE = Feature({"share": share, "shared": shared, "not-shared": not_shared}, {"copy": dialog})
