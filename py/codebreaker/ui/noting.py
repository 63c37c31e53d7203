"""Marking the notebook. This is the player's own work, and never counts as help."""

from typing import TYPE_CHECKING

from codebreaker.saves.notebook import (
    BLANK,
    CERTAIN,
    RULED_OUT,
    Entry,
    Notebook,
    most_copies,
    opened,
)
from codebreaker.ui.model import Handler, Message, Model, Moment, Update

if TYPE_CHECKING:
    from codebreaker.coach.facts import Fact

_CYCLE = (BLANK, RULED_OUT, CERTAIN)


def notebook_lines(model: Model) -> int:
    """Return how many cells a colour has: its slots, then one or two for its copies."""
    rules = model.game.rules
    return rules.pegs + min(2, most_copies(rules))


def toggle_notebook(model: Model, _message: Message, _: Moment) -> Update:
    """Show the notebook in the palette's place, or put it away."""
    return model._replace(notebook_open=not model.notebook_open), []


def mark(model: Model, message: Message, _: Moment) -> Update:
    """Move a cell, given as "colour line", on to its next mark, or to the one named after it."""
    colour, line, *named = message.value.split()
    rules = model.game.rules
    entries, cap = list(opened(model.table.notebook, rules)), most_copies(rules)
    entry, index = entries[int(colour) - 1], int(line) - 1
    if index < rules.pegs:
        following = _CYCLE[(_CYCLE.index(entry.slots[index]) + 1) % len(_CYCLE)]
        entry = entry.marked(index, named[0] if named else following)
    elif named:
        least, most = {BLANK: (0, cap), RULED_OUT: (0, 0), CERTAIN: (1, cap)}[named[0]]
        entry = Entry(entry.slots, least, most)
    else:
        entry = _next_copies(entry, cap, upper=index > rules.pegs)
    entries[int(colour) - 1] = entry
    return model.with_table(model.table._replace(notebook=tuple(entries))), []


def _next_copies(entry: Entry, cap: int, *, upper: bool) -> Entry:
    if cap == 1:
        return Entry(entry.slots, *{(0, 1): (0, 0), (0, 0): (1, 1), (1, 1): (0, 1)}[entry[1:]])
    if upper:
        most = (entry.most + 1) % (cap + 1)
        return Entry(entry.slots, min(entry.least, most), most)
    least = (entry.least + 1) % (cap + 1)
    return Entry(entry.slots, least, max(entry.most, least))


def with_hint_entered(model: Model) -> Notebook:
    """Return the notebook with the hint's facts in it, or with its wrong mark rubbed out."""
    hint, rules = model.coaching.hint, model.game.rules
    entries = list(opened(model.table.notebook, rules))
    for fact in hint.facts if hint else ():
        entry = entries[fact.colour - 1]
        right = hint and hint.step
        entries[fact.colour - 1] = (
            _entered(entry, fact) if right else _rubbed_out(entry, fact, most_copies(rules))
        )
    return tuple(entries)


def _entered(entry: Entry, fact: "Fact") -> Entry:
    if fact.kind == "not-in-slot":
        return entry.marked(fact.number, RULED_OUT)
    if fact.kind == "at-most":
        return Entry(entry.slots, min(entry.least, fact.number), min(entry.most, fact.number))
    least = fact.number
    if fact.kind == "in-slot":
        entry, least = entry.marked(fact.number, CERTAIN), 1
    return Entry(entry.slots, max(entry.least, least), max(entry.most, least))


def _rubbed_out(entry: Entry, fact: "Fact", cap: int) -> Entry:
    if fact.kind == "at-least":
        return entry._replace(least=0)
    return entry._replace(most=cap) if fact.kind == "at-most" else entry.marked(fact.number, BLANK)


def enter_hint(model: Model, _message: Message, _: Moment) -> Update:
    """Enter the hint into the notebook."""
    return model.with_table(model.table._replace(notebook=with_hint_entered(model))), []


HANDLERS: dict[str, Handler] = {"notebook": toggle_notebook, "mark": mark, "enter-hint": enter_hint}
