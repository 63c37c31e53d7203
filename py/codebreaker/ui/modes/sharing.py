"""A result as text that spoils nothing."""

from codebreaker.rules import Status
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
    game, fragment = record.game, f"#level={record.board}" if record.board in BOARDS else ""
    if record.mode in ("daily", "puzzle"):
        fragment = "#daily" if record.mode == "daily" else f"#puzzle={record.number}"
    turns = game.turns[record.given :]
    tally = f"{len(turns) if game.status is Status.WON else 'X'}/{game.rules.rows - record.given}"
    clues = [
        ("⚫" * exact + "⚪" * misplaced).ljust(game.rules.pegs, "➖")
        for _, (exact, misplaced) in turns
    ]
    outcome = [tally, result(say, record), say("with help") if record.helped else say("unaided")]
    title = f"Codebreaker Master · {game_title(say, record)}"
    return "\n".join([title, " · ".join(outcome), *clues, address + fragment])


def share(model: Model, _message: Message, _: Moment) -> Update:
    """Share the result on the board."""
    text = result_text(words_for(model.language), model.table.record, model.device.address)
    return model, [] if model.table.playing else [Effect("share", text)]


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
