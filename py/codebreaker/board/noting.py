"""Taking notes. This is the player's own work, and never counts as help."""

from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.saves.notebook import BLANK, CERTAIN, RULED_OUT, Entry, most_copies, opened

_CYCLE = (BLANK, RULED_OUT, CERTAIN)


def notebook_lines(model: Model) -> int:
    """Return how many cells a colour has: its slots, then one or two for its copies."""
    rules = model.game.rules
    return rules.pegs + min(2, most_copies(rules))


@message("notebook")
def toggle_notebook(model: Model) -> Model:
    """Show the notebook in the palette's place, or put it away."""
    return model._replace(notebook_open=not model.notebook_open)


@message("mark")
def next_note(model: Model, colour: int, line: int) -> Model:
    """Move a cell of the notebook on to its next note."""
    rules, entry = model.game.rules, _entry(model, colour)
    if line > rules.pegs:
        entry = _next_copies(entry, most_copies(rules), upper=line > rules.pegs + 1)
    else:
        following = _CYCLE[(_CYCLE.index(entry.slots[line - 1]) + 1) % len(_CYCLE)]
        entry = entry.noted(line - 1, following)
    return _with_entry(model, colour, entry)


@message("set-note")
def set_note(model: Model, colour: int, line: int, note: str) -> Model:
    """Put a note in a cell of the notebook."""
    rules, entry = model.game.rules, _entry(model, colour)
    if line <= rules.pegs:
        return _with_entry(model, colour, entry.noted(line - 1, note))
    cap = most_copies(rules)
    least, most = {BLANK: (0, cap), RULED_OUT: (0, 0), CERTAIN: (1, cap)}[note]
    return _with_entry(model, colour, Entry(entry.slots, least, most))


def _entry(model: Model, colour: int) -> Entry:
    return opened(model.table.notebook, model.game.rules)[colour - 1]


def _with_entry(model: Model, colour: int, entry: Entry) -> Model:
    entries = list(opened(model.table.notebook, model.game.rules))
    entries[colour - 1] = entry
    return model.with_table(model.table._replace(notebook=tuple(entries)))


def _next_copies(entry: Entry, cap: int, *, upper: bool) -> Entry:
    if cap == 1:
        return Entry(entry.slots, *{(0, 1): (0, 0), (0, 0): (1, 1), (1, 1): (0, 1)}[entry[1:]])
    if upper:
        most = (entry.most + 1) % (cap + 1)
        return Entry(entry.slots, min(entry.least, most), most)
    least = (entry.least + 1) % (cap + 1)
    return Entry(entry.slots, least, max(entry.most, least))
