"""Taking notes. This is the player's own work, and never counts as help.

A colour's cells are numbered as the grid shows them: 0 is its heading, then come its slots, and
then one cell for whether it is in the code or, where colours repeat, two for its copies.
"""

from codebreaker.app.effects import Feel, Vibrate, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Event, Happening, Model, Notice, Phrase
from codebreaker.rules import Rules
from codebreaker.saves.notebook import BLANK, CERTAIN, RULED_OUT, Entry, most_copies, opened
from codebreaker.words.notes import cell_name

_NEXT = {BLANK: RULED_OUT, RULED_OUT: CERTAIN, CERTAIN: BLANK}
STILL_OUT = Notice(lambda say: say("You noted this colour as out. Again, and it is here instead."))
NO_ROOM = Notice(lambda say: say("Min cannot be above max. Change the other one first."))

CLEARED = Notice(lambda say: say("Your notes are cleared."))
TICK_STAYS = Notice(lambda say: say("You also noted this colour in a slot, so that tick stays."))


def last_cell(rules: Rules) -> int:
    """Return the number of a colour's last cell."""
    return rules.pegs + min(2, most_copies(rules))


@message("note-colour")
def note_colour(model: Model, colour: int) -> Model | None:
    """Note a colour as out, then as in, then not at all."""
    entry = _entry(model, colour)
    return _write(model, colour, 0, _with_presence(model, entry, _NEXT[entry.presence]))


@message("note-peg")
def note_peg(model: Model, row: int, slot: int) -> Model | None:
    """Note a played peg as not in its slot, then as there, then not at all."""
    colour = model.game.turns[row - 1].row[slot - 1]
    return next_note(colour, slot).apply(model) if colour else None


@message("mark")
def next_note(model: Model, colour: int, cell: int) -> Model | None:
    """Move a cell of the grid on to its next note."""
    rules, entry = model.game.rules, _entry(model, colour)
    if cell == 0:
        return set_note(colour, cell, RULED_OUT if entry.most else BLANK).apply(model)
    if cell <= rules.pegs:
        return set_note(colour, cell, _NEXT[entry.slots[cell - 1]]).apply(model)
    cap = most_copies(rules)
    if cap == 1:
        return note_colour(colour).apply(model)
    # Each bound closes in on the other and then starts again, so neither ever moves the other.
    apart = entry.least < entry.most
    if cell == rules.pegs + 1:
        after = entry._replace(least=entry.least + 1 if apart else 0)
    else:
        after = entry._replace(most=entry.most - 1 if apart else cap)
    return model._replace(notice=NO_ROOM) if after == entry else _write(model, colour, cell, after)


@message("set-note")
def set_note(model: Model, colour: int, cell: int, note: str) -> Model | None:
    """Put a note in a cell of the grid."""
    rules, entry = model.game.rules, _entry(model, colour)
    cap = most_copies(rules)
    if cell > rules.pegs and cap > 1 and note == BLANK:
        lower = cell == rules.pegs + 1
        after = entry._replace(least=0) if lower else entry._replace(most=cap)
        return _write(model, colour, cell, after)
    if not 1 <= cell <= rules.pegs:
        return _write(model, colour, 0, _with_presence(model, entry, note))
    if not entry.most and note == CERTAIN:
        entry = entry._replace(most=cap)
    elif not entry.most and note == RULED_OUT:
        # The peg is struck out already, so nothing else shows that the tap counted.
        model = model._replace(notice=STILL_OUT)
    return _write(model, colour, cell, entry.noted(cell - 1, note))


@message("clear-notes")
def clear_notes(model: Model) -> Model | None:
    """Rub every note out. The message line offers them back, and so does Undo."""
    if not model.table.notebook:
        return None
    return model.with_table(model.table.with_notes(()))._replace(notice=CLEARED)


def _undo(model: Model) -> Model:
    table = model.table
    if not table.notebook_undo:
        return model._replace(event=Event(Happening.NOTHING_TO_UNDO))
    restored = table._replace(
        notebook=table.notebook_undo[-1], notebook_undo=table.notebook_undo[:-1]
    )
    return _told(model.with_table(restored), lambda say: say("The last note is undone."))


undo_note = message("undo-note")(_undo)
# The Undo button keeps its stable name while the pencil lends it to the notes.
undo_with_pencil = message("undo")(_undo)


def _entry(model: Model, colour: int) -> Entry:
    return opened(model.table.notebook, model.game.rules)[colour - 1]


def _with_presence(model: Model, entry: Entry, note: str) -> Entry:
    cap = most_copies(model.game.rules)
    bounds = {
        BLANK: (0, cap),
        RULED_OUT: (0, 0),
        CERTAIN: (max(1, entry.least), entry.most or cap),
    }
    return Entry(entry.slots, *bounds[note])


def _write(model: Model, colour: int, cell: int, entry: Entry) -> Model | None:
    if not model.table.playing:
        return None
    entries = list(opened(model.table.notebook, model.game.rules))
    if entries[colour - 1].most and not entry.most and CERTAIN in entry.slots:
        model = model._replace(notice=TICK_STAYS)
    entries[colour - 1] = entry
    noted = model.with_table(model.table.with_notes(tuple(entries)))
    return doing(_told(noted, lambda say: cell_name(say, colour, cell, entry)), Vibrate(Feel.PEG))


def _told(model: Model, words: Phrase) -> Model:
    return model._replace(event=Event(Happening.NOTED, words=words))
