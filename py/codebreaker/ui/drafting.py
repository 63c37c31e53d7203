"""The gestures that build the current row."""

from codebreaker.rules import Row
from codebreaker.saves.records import Draft
from codebreaker.ui.model import Effect, Handler, Message, Model, Moment, Note, Update

# Far more than a row takes, and a bound on the size of a save.
_UNDO_STEPS = 200


def tap_slot(model: Model, message: Message, _: Moment) -> Update:
    """Select a slot, or remove its peg if the last input tapped it too."""
    slot = message.numbers[0] - 1
    if model.armed == slot:
        return _remove(model, slot)
    armed = slot if model.table.draft.row[slot] else None
    return _select(model, slot)._replace(armed=armed), []


def select(model: Model, message: Message, _: Moment) -> Update:
    """Select a slot without counting as a tap on it."""
    return _select(model, message.numbers[0] - 1), []


def place(model: Model, message: Message, _: Moment) -> Update:
    """Place a colour in the slot named after it, else in the selected one."""
    colour, *slot = message.numbers
    return _place(model, colour, slot[0] - 1 if slot else model.table.draft.selected)


def copy_peg(model: Model, message: Message, _: Moment) -> Update:
    """Place the colour of a played peg."""
    row, slot = message.numbers
    colour = model.game.turns[row - 1].row[slot - 1]
    return _place(model, colour, model.table.draft.selected) if colour else (model, [])


def copy_row(model: Model, message: Message, _: Moment) -> Update:
    """Replace the whole draft with a played row."""
    row = model.game.turns[message.numbers[0] - 1].row
    selected = row.index(None) if None in row else model.table.draft.selected
    return edit(model, Draft(row, selected), Note("redrafted"))


def remove(model: Model, message: Message, _: Moment) -> Update:
    """Empty a slot."""
    return _remove(model, message.numbers[0] - 1)


def backspace(model: Model, _message: Message, _: Moment) -> Update:
    """Remove the selected peg, else the nearest before it, as in a line of text."""
    row, selected = model.table.draft
    backwards = [(selected - step) % len(row) for step in range(len(row))]
    return _remove(model, next((slot for slot in backwards if row[slot]), selected))


def swap(model: Model, message: Message, _: Moment) -> Update:
    """Exchange two slots."""
    source, target = (number - 1 for number in message.numbers)
    row = model.table.draft.row
    swapped = _with_peg(_with_peg(row, source, row[target]), target, row[source])
    selected = swapped.index(None) if None in swapped else target
    return edit(model, Draft(swapped, selected), Note("redrafted"))


def undo(model: Model, _message: Message, _: Moment) -> Update:
    """Bring back the draft as it was before its last edit."""
    table = model.table
    if not table.undo:
        return model._replace(event=Note("nothing-to-undo")), []
    restored = table._replace(draft=table.undo[-1], undo=table.undo[:-1])
    return model.with_table(restored)._replace(event=Note("redrafted")), []


def edit(model: Model, draft: Draft, event: Note) -> Update:
    """Change the draft, in a way that undo can take back."""
    table = model.table
    steps = table.undo if draft.row == table.draft.row else (*table.undo, table.draft)
    edited = table._replace(draft=draft, undo=steps[-_UNDO_STEPS:])
    return model.with_table(edited)._replace(event=event), [Effect("vibrate", "peg")]


def _select(model: Model, slot: int) -> Model:
    return model.with_table(model.table._replace(draft=Draft(model.table.draft.row, slot)))


def _place(model: Model, colour: int, slot: int) -> Update:
    row = _with_peg(model.table.draft.row, slot, colour)
    onwards = [(slot + step) % len(row) for step in range(len(row))]
    advances = model.settings.advance == "on"
    selected = next((other for other in onwards if advances and not row[other]), slot)
    return edit(model, Draft(row, selected), Note("placed", slot))


def _remove(model: Model, slot: int) -> Update:
    row = _with_peg(model.table.draft.row, slot, None)
    return edit(model, Draft(row, slot), Note("removed", slot))


def _with_peg(row: Row, slot: int, peg: int | None) -> Row:
    return (*row[:slot], peg, *row[slot + 1 :])


HANDLERS: dict[str, Handler] = {
    "slot": tap_slot,
    "select": select,
    "place": place,
    "copy-peg": copy_peg,
    "copy-row": copy_row,
    "remove": remove,
    "backspace": backspace,
    "swap": swap,
    "undo": undo,
}
