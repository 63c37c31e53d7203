"""Tips for a new player, each shown once, when it first becomes useful."""

from collections.abc import Iterator

from codebreaker.ui.model import Message, Model, Note

FIRST_CLUE = "first-clue"


def with_tip(model: Model, message: Message) -> Model:
    """Add the first useful tip that the player has not seen, if the message line is free."""
    if model.note or model.notice or model.dialog or model.table_name not in model.tables:
        return model
    unseen = [kind for kind in _clue_pegs_arriving(model) if kind not in model.settings.seen]
    if unseen:
        return _shown(model, Note(FIRST_CLUE, len(model.game.turns)), unseen)
    for note in _useful_now(model, message):
        if note.kind not in model.settings.seen:
            return _shown(model, note, [note.kind])
    return model


def _shown(model: Model, note: Note, kinds: list[str]) -> Model:
    settings = model.settings._replace(seen=(*model.settings.seen, *kinds))
    return model._replace(note=note, settings=settings)


def _clue_pegs_arriving(model: Model) -> list[str]:
    """A clue is put into words if it is the first, or the first with one kind of peg."""
    if model.event != Note("validated") or not model.table.playing:
        return []
    counts = zip(("first-exact", "first-misplaced"), model.game.turns[-1].clue, strict=True)
    return [FIRST_CLUE, *[kind for kind, count in counts if count]]


def _useful_now(model: Model, message: Message) -> Iterator[Note]:
    played = len(model.game.turns)
    if model.event == Note("validated"):
        if model.table.playing:
            yield Note("tip-copy-peg")
            yield Note("tip-copy-row")
            if all(all(turn.row) for turn in model.game.turns):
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
