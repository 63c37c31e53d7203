"""What each key does, on any keyboard layout."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.app.messages import Message, message
from codebreaker.app.model import Companion, Dialog, Model
from codebreaker.app.registry import ENTRANCES, companions, enter
from codebreaker.board import drafting
from codebreaker.board.noting import last_cell, set_note, undo_note
from codebreaker.board.overlays import overlay_of, taps_of
from codebreaker.board.pencil import grid_in_dock, noting, toggle_grid, toggle_pencil, undoing
from codebreaker.board.playing import validate
from codebreaker.rules import Status
from codebreaker.rules.rows import DIGITS
from codebreaker.saves.notebook import BLANK, CERTAIN, RULED_OUT

_NOTES = {"x": RULED_OUT, "o": CERTAIN, "delete": BLANK, "backspace": BLANK}
ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


class Key(NamedTuple):
    """A key press, as a browser's KeyboardEvent describes it."""

    key: str
    code: str = ""
    command: bool = False
    alt: bool = False
    shift: bool = False


class Cell(NamedTuple):
    """A place on the board. Column 0 is a row's copy icon, and the one after its slots its clue."""

    row: int
    column: int


class Response(NamedTuple):
    """A message to send, and a cell to focus. With no cell, focus goes to the draft."""

    message: Message | None
    focus: Cell | None = None
    # Whether the cell is the grid's, whose rows are colours, rather than the board's.
    in_grid: bool = False


@message("dismiss")
def dismiss(model: Model) -> Model | None:
    """Put away the first companion that can be, or else the pencil."""
    without = next(filter(None, (one.dismissed(model) for one in companions(model))), None)
    return without or (toggle_pencil().apply(model) if model.pencil_on else None)


@message("close-news")
def close_news(model: Model) -> Model:
    """Put away a notice or a clue's words. Any input does, so this one need do no more."""
    return model


def _listeners(model: Model) -> Sequence[Dialog | Companion]:
    """Return what is offered Enter and the digits before the board is."""
    return [model.dialog] if model.dialog else companions(model)


@message("confirmed")
def _confirm(model: Model) -> Model | None:
    return next(filter(None, (one.confirmed(model) for one in _listeners(model))), None)


@message("typed")
def _type(model: Model, digit: int) -> Model | None:
    return next(filter(None, (one.typed(model, digit) for one in _listeners(model))), None)


def respond(model: Model, key: Key, focus: Cell | None) -> Response | None:
    """Return what a key does, or None if it is the browser's. `focus` is a played cell."""
    if key.command or key.alt:
        return Response(undoing(model)) if _is_undo(key) else None
    if key.shift and key.key in ("ArrowLeft", "ArrowRight") and focus is None:
        return Response(drafting.move(ARROWS[key.key][1]))
    if key.key in ARROWS:
        return _move(model, focus, *ARROWS[key.key])
    if key.key == "Enter":
        return Response(_confirm() if _confirm().apply(model) else validate())
    if key.key == "Escape":
        if dismiss().apply(model):
            return Response(dismiss())
        return Response(close_news()) if model.notice or model.reading else None
    if key.key == "Backspace":
        return Response(drafting.backspace())
    if key.key == "Delete":
        return Response(drafting.remove(model.table.draft.selected + 1))
    return _shortcut(model, key, focus) if model.settings.shortcuts == "on" else None


def respond_in_dialog(model: Model, key: Key) -> Message | None:
    """Return what a key does in the open dialog, or None if it is the browser's."""
    if key.key == "Enter":
        return _confirm() if _confirm().apply(model) else None
    colour = None if key.command or key.alt or model.settings.shortcuts != "on" else _colour(key)
    typed = _type(colour % 10) if colour else None
    return typed if typed and typed.apply(model) else None


def _shortcut(model: Model, key: Key, focus: Cell | None) -> Response | None:
    for entrance in ENTRANCES:
        if entrance.key and entrance.key == _letter(key):
            return Response(enter(entrance))
    colour = _colour(key)
    if colour and (typed := _type(colour % 10)).apply(model):
        return Response(typed)
    if colour and colour <= model.game.rules.colours:
        sends = taps_of(model, overlay_of(model)).colour or drafting.place
        return Response(sends(colour), focus if noting(model) else None)
    letter, played = _letter(key), len(model.game.turns)
    if letter == "c" and played:
        return Response(drafting.copy_row(focus.row if focus else played))
    if letter in ("u", "z"):
        return Response(undoing(model), focus if noting(model) else None)
    if letter == "n":
        return Response(toggle_pencil(), focus)
    if letter == "g":
        shown = model.device.wide or grid_in_dock(model)
        return Response(None if shown else toggle_grid(), Cell(1, 1), in_grid=True)
    return None


def respond_in_grid(model: Model, key: Key, focus: Cell) -> Response | None:
    """Return what a key does on a cell of the grid, or None if it does what it always does."""
    if key.command or key.alt:
        return Response(undo_note(), focus, in_grid=True) if _is_undo(key) else None
    rules, letter = model.game.rules, _letter(key)
    if key.key in ARROWS:
        down, right = ARROWS[key.key]
        colour = (focus.row - 1 + down) % rules.colours + 1
        return Response(None, Cell(colour, (focus.column + right) % (last_cell(rules) + 1)), True)
    if len(letter) == 1 and model.settings.shortcuts != "on":
        return None
    if letter in ("escape", "g"):
        # G turned the pencil on, and a digit typed in the row must not make a note unasked.
        return Response(toggle_pencil() if grid_in_dock(model) else None)
    if letter in ("u", "z"):
        return Response(undo_note(), focus, in_grid=True)
    if noting(model) and _colour(key) and (typed := respond(model, key, None)):
        return Response(typed.message, focus, in_grid=True)
    note = _NOTES.get(letter)
    return Response(set_note(focus.row, focus.column, note), focus, in_grid=True) if note else None


def _is_undo(key: Key) -> bool:
    return key.command and _letter(key) == "z" and not (key.alt or key.shift)


def _colour(key: Key) -> int | None:
    # French keyboards give digits only with Shift, so the key's position counts too.
    digit = key.key if key.key in tuple(DIGITS) else key.code.removeprefix("Digit")
    return DIGITS.index(digit) + 1 if digit in tuple(DIGITS) else None


def _letter(key: Key) -> str:
    """Return the Latin letter typed or, on a layout without them, the one in that position."""
    if len(key.key) == 1 and not key.key.isascii() and key.code.startswith("Key"):
        return key.code[3:].lower()
    return key.key.lower()


def _move(model: Model, focus: Cell | None, down: int, right: int) -> Response:
    pegs, played = model.game.rules.pegs, len(model.game.turns)
    if focus is None:
        if down < 0 and played:
            return Response(None, Cell(played, pegs + 1))
        slot = (model.table.draft.selected + right) % pegs
        return Response(drafting.select(slot + 1) if right else None)
    first = 0 if model.game.status is Status.PLAYING else 1
    row = max(1, focus.row + down)
    column = first + (focus.column + right - first) % (pegs + 2 - first)
    return Response(None, Cell(row, column) if row <= played else None)
