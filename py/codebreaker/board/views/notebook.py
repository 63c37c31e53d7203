"""The grid of notes, whose slots run across like the board's, and the pencil's line of tools."""

from functools import lru_cache

from codebreaker.app.bookkeeping import filled_in
from codebreaker.app.html import Attributes, Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.app.model import Device, Model
from codebreaker.board.noting import clear_notes, last_cell, next_note, undo_note
from codebreaker.board.pencil import grid_in_dock, noting, toggle_grid
from codebreaker.board.views.palette import palette
from codebreaker.board.views.parts import button, icon, peg_face, with_mark
from codebreaker.rules import Rules
from codebreaker.saves.notebook import (
    BLANK,
    CERTAIN,
    RULED_OUT,
    Entry,
    Notebook,
    most_copies,
    opened,
)
from codebreaker.words import Words
from codebreaker.words.game import colour_name
from codebreaker.words.notes import cell_name, how_to_note

_STYLES = {BLANK: None, RULED_OUT: "out", CERTAIN: "certain"}


def above_the_buttons(model: Model, look: Look) -> list[Html]:
    """Draw the palette and, while the pencil is on, its tools. The grid may take its place."""
    if not noting(model):
        return [palette(model, look)]
    gridded, notes = grid_in_dock(model), model.table.notebook
    tools = _pencil_line(look.say, bool(notes), gridded, model.device)
    return [tools, _grid(look, model.game.rules, notes) if gridded else palette(model, look)]


def beside_the_board(model: Model, look: Look) -> list[Html]:
    """Draw the grid for a wide screen, where it needs no pencil, and so has its own tools."""
    table = model.table
    grid = _grid(look, model.game.rules, table.notebook, table.playing)
    if not table.playing:
        return [grid]
    return [grid, _grid_tools(look.say, bool(table.notebook), bool(table.notebook_undo))]


@lru_cache(maxsize=2)
def _pencil_line(say: Words, has_notes: bool, gridded: bool, device: Device) -> Html:
    text = say("Once for no, twice for yes.") if gridded else how_to_note(say, device.typing)
    clear = {"id": "clear-notes", "class": "chip-button", "data-idle": not has_notes}
    grid = {
        "id": "grid-button",
        "aria-label": say("Grid"),
        "class": "chip-button",
        "aria-pressed": str(gridded).lower(),
    }
    name = say("Clear the notes")
    tools = [
        button(clear_notes(), {**clear, "aria-label": name, "title": name}, icon("eraser")),
        button(toggle_grid(), grid, icon("grid-3x3"), h("span", {}, say("Grid"))),
    ]
    return h(
        "div",
        {"id": "pencil-line", "data-wide": device.wide},
        h("p", {}, text),
        *([] if device.wide else tools),
    )


@lru_cache(maxsize=2)
def _grid_tools(say: Words, has_notes: bool, can_undo: bool) -> Html:
    def tool(sends: Message, picture: Html, label: str, useful: bool) -> Html:
        attributes = {"id": sends.action, "class": "plain", "data-idle": not useful}
        named = {"aria-label": label, "title": label, "data-repeats": True}
        return button(sends, {**attributes, **named}, picture)

    return h(
        "div",
        {"id": "grid-tools"},
        tool(undo_note(), icon("undo"), say("Undo a note"), can_undo),
        tool(clear_notes(), icon("eraser"), say("Clear the notes"), has_notes),
    )


@lru_cache(maxsize=1)
def _grid(look: Look, rules: Rules, notes: Notebook, live: bool = True) -> Html:
    """Draw the grid. It is one tab stop, and arrows move within it."""
    say, entries = look.say, opened(notes, rules)
    titles = [str(slot) for slot in range(1, rules.pegs + 1)]
    # Translators: "in", "min" and "max" head the grid's columns for copies: keep them short.
    titles += [say("in")] if most_copies(rules) == 1 else [say("min"), say("max")]
    headings = [h("span", {}, say("Slot")), *[h("span", {}, title) for title in titles]]
    lines = [
        _line(look, rules, colour, entry, cells, live)
        for colour, (entry, cells) in enumerate(zip(entries, filled_in(entries), strict=True), 1)
    ]
    attributes = {
        "id": "notebook",
        "role": "group",
        "aria-label": say("Grid of notes"),
        # With every cell disabled, a keyboard could not otherwise scroll it.
        "tabindex": None if live else 0,
    }
    head = h("div", {"class": "notes headings", "aria-hidden": "true"}, *headings)
    return h("div", attributes, head, *lines)


@lru_cache(maxsize=32)
def _line(look: Look, rules: Rules, colour: int, entry: Entry, cells: str, live: bool) -> Html:
    def draw(cell: int, more: Attributes, inside: Html | str = "") -> Html:
        attributes = {
            "id": f"note-{colour}-{cell}",
            "tabindex": 0 if (colour, cell) == (1, 1) else -1,
            "disabled": not live,
            "aria-label": cell_name(look.say, colour, cell, entry._replace(slots=cells)),
        }
        return button(next_note(colour, cell), {**attributes, **more}, inside)

    say, cap = look.say, most_copies(rules)
    heading = {
        "class": "slot",
        "aria-label": with_mark(
            look, colour, say("Rule out: {colour}", colour=colour_name(say, colour))
        ),
        "aria-pressed": str(not entry.most).lower(),
        "data-colour": colour,
        "data-sign": None if entry.most else "out",
    }
    parts = [draw(0, heading, peg_face(look, colour))]
    for slot, (note, own) in enumerate(zip(cells, entry.slots, strict=True), 1):
        parts.append(draw(slot, {"class": _STYLES[note], "data-implied": note != own}))
    last = last_cell(rules)
    if cap == 1:
        name = cell_name(say, colour, 0, entry)
        style = {"class": _STYLES[entry.presence], "data-copies": True, "aria-label": name}
        parts.append(draw(last, style))
    else:
        for cell, bound, unset in ((last - 1, entry.least, 0), (last, entry.most, cap)):
            parts.append(
                draw(cell, {"data-copies": True, "data-implied": bound == unset}, str(bound))
            )
    return h("div", {"id": f"notes-{colour}", "class": "notes"}, *parts)
