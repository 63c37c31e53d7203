"""The gestures that build the draft. In their messages, rows and slots count from 1."""

from codebreaker.app.effects import Feel, Vibrate, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Event, Happening, Model
from codebreaker.board.carrying import as_own
from codebreaker.rules import Row
from codebreaker.saves.records import Draft

# Far more than a row takes, and a bound on the size of a save.
_UNDO_STEPS = 200
_TICK = Vibrate(Feel.PEG)


@message("slot")
def tap_slot(model: Model, number: int) -> Model:
    """Select a slot, or remove its peg if the last input tapped it too."""
    slot = number - 1
    if model.armed == slot:
        return _remove(model, slot)
    return _select(model, slot)._replace(armed=slot if model.table.draft.row[slot] else None)


@message("slot")
def tap_or_swap(model: Model, number: int) -> Model | None:
    """While pegs are being put in order, a tap on one and then on another swaps them."""
    if model.armed is None or model.armed == number - 1:
        return tap_slot(number).apply(model)
    return swap(model.armed + 1, number).apply(model)


@message("select")
def select(model: Model, number: int) -> Model:
    """Select a slot without counting as a tap on it."""
    return _select(model, number - 1)


@message("place")
def place(model: Model, colour: int) -> Model:
    """Place a colour in the selected slot."""
    return _place(model, colour, model.table.draft.selected)


@message("place-in")
def place_in(model: Model, colour: int, number: int) -> Model:
    """Place a colour in a slot."""
    return _place(model, colour, number - 1)


@message("copy-peg")
def copy_peg(model: Model, row: int, slot: int) -> Model | None:
    """Place the colour of a played peg."""
    if not model.table.playing:
        return None
    colour = model.game.turns[row - 1].row[slot - 1]
    return _place(model, colour, model.table.draft.selected) if colour else model


@message("copy-row")
def copy_row(model: Model, number: int) -> Model | None:
    """Replace the whole draft with a played row."""
    if not model.table.playing:
        return None
    row = model.game.turns[number - 1].row
    selected = row.index(None) if None in row else model.table.draft.selected
    return edit(model, Draft(row, selected), Event(Happening.COPIED_ROW))


@message("remove")
def remove(model: Model, number: int) -> Model:
    """Empty a slot."""
    return _remove(model, number - 1)


@message("backspace")
def backspace(model: Model) -> Model:
    """Remove the selected peg, else the nearest before it, as in a line of text."""
    row, selected = model.table.draft
    backwards = [(selected - step) % len(row) for step in range(len(row))]
    return _remove(model, next((slot for slot in backwards if row[slot]), selected))


@message("swap")
def swap(model: Model, first: int, second: int) -> Model:
    """Exchange two slots."""
    source, target, row = first - 1, second - 1, model.table.draft.row
    swapped = _swapped(row, source, target)
    selected = swapped.index(None) if None in swapped else target
    return edit(model, Draft(swapped, selected), Event(Happening.REDRAFTED))


@message("move")
def move(model: Model, step: int) -> Model:
    """Swap the selected peg with its neighbour, and keep it selected."""
    row, source = model.table.draft
    target = (source + step) % len(row)
    return edit(model, Draft(_swapped(row, source, target), target), Event(Happening.REDRAFTED))


def _swapped(row: Row, first: int, second: int) -> Row:
    return with_peg(with_peg(row, first, row[second]), second, row[first])


@message("undo")
def undo(model: Model) -> Model | None:
    """Bring back the draft as it was before its last edit."""
    table = model.table
    if not table.playing:
        return None
    if not table.undo:
        return model._replace(event=Event(Happening.NOTHING_TO_UNDO))
    restored = table._replace(draft=table.undo[-1], undo=table.undo[:-1])
    return model.with_table(restored)._replace(event=Event(Happening.REDRAFTED))


def edit(model: Model, draft: Draft, event: Event) -> Model:
    """Change the draft, in a way that undo can take back. An ended game has none to change."""
    table = model.table
    if not table.playing:
        return model
    steps = table.undo if draft.row == table.draft.row else (*table.undo, table.draft)
    edited = table._replace(draft=draft, undo=steps[-_UNDO_STEPS:])
    if event.what is not Happening.REMOVED:
        edited = as_own(edited)
    return doing(model.with_table(edited)._replace(event=event), _TICK)


def with_peg(row: Row, slot: int, peg: int | None) -> Row:
    """Return a row with one slot, counted from 0, changed."""
    return (*row[:slot], peg, *row[slot + 1 :])


def _select(model: Model, slot: int) -> Model:
    table = model.table
    draft = Draft(table.draft.row, slot)
    return model.with_table(table._replace(draft=draft)) if table.playing else model


def _place(model: Model, colour: int, slot: int) -> Model:
    row = with_peg(model.table.draft.row, slot, colour)
    onwards = [(slot + step) % len(row) for step in range(len(row))]
    advances = model.settings.advance == "on"
    selected = next((other for other in onwards if advances and not row[other]), slot)
    table = model.table
    if table.carried and table.carried[slot] == colour:
        # Placed by hand, the peg is the player's own, and can be played by itself.
        model = model.with_table(table._replace(carried=with_peg(table.carried, slot, None)))
    return edit(model, Draft(row, selected), Event(Happening.PLACED, slot))


def _remove(model: Model, slot: int) -> Model:
    row = with_peg(model.table.draft.row, slot, None)
    return edit(model, Draft(row, slot), Event(Happening.REMOVED, slot))
