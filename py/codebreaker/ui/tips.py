"""Tips for a new player, each shown once, when it first becomes useful."""

from collections.abc import Iterator

from codebreaker.ui.model import Message, Model, Note

FIRST_CLUE = "first-clue"


def with_tip(model: Model, message: Message) -> Model:
    """Add the first useful tip that the player has not seen, if the message line is free."""
    if model.note or model.notice or model.dialog or model.table_name not in model.tables:
        return model
    for note in _useful_now(model, message):
        if note.kind not in model.settings.seen:
            settings = model.settings._replace(seen=(*model.settings.seen, note.kind))
            return model._replace(note=note, settings=settings)
    return model


def _useful_now(model: Model, message: Message) -> Iterator[Note]:
    played = len(model.game.turns)
    if model.event == Note("validated"):
        if model.table.playing:
            yield Note(FIRST_CLUE, played)
            yield Note("tip-copy-peg")
            yield Note("tip-copy-row")
            yield Note("tip-incomplete")
        elif played > 1 and not model.table.record.given:
            yield Note("tip-inspect")
    elif model.armed is not None:
        yield Note("tip-remove")
    elif message.action == "copy-row" and model.table.playing:
        yield Note("tip-remove")
        yield Note("tip-drag")
    elif model.event and model.event.kind == "placed" and played and all(model.table.draft.row):
        yield Note("tip-remove")
