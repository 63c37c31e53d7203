"""What each key does, on any keyboard layout."""

from typing import NamedTuple

from codebreaker.rules.rows import DIGITS
from codebreaker.saves.notebook import BLANK, CERTAIN, RULED_OUT
from codebreaker.ui.model import Message, Model
from codebreaker.ui.noting import notebook_lines

LETTERS = {"u": "undo", "z": "undo", "h": "hint", "n": "notebook"}
_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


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
    """A message to send, and a played cell to focus. With no cell, focus goes to the draft."""

    message: Message | None
    focus: Cell | None = None


def respond(model: Model, key: Key, focus: Cell | None) -> Response | None:
    """Return what a key does, or None if it is the browser's. `focus` is a played cell."""
    letter = _letter(key)
    if key.command or key.alt:
        undoes = key.command and letter == "z" and not (key.alt or key.shift)
        return Response(Message("undo")) if undoes else None
    if key.key in _ARROWS:
        return _move(model, focus, *_ARROWS[key.key])
    if key.key == "Enter":
        return Response(Message("validate"))
    if key.key == "Escape":
        hint = model.coaching.hint
        return Response(Message("hide-hint")) if hint and hint.shown else None
    if key.key == "Backspace":
        return Response(Message("backspace"))
    if key.key == "Delete":
        return Response(Message("remove", str(model.table.draft.selected + 1)))
    return _shortcut(model, key, focus) if model.settings.shortcuts == "on" else None


def _shortcut(model: Model, key: Key, focus: Cell | None) -> Response | None:
    if key.key == "?":
        return Response(Message("open", "keys"))
    # French keyboards give digits only with Shift, so the key's position counts too.
    digit = key.key if key.key in tuple(DIGITS) else key.code.removeprefix("Digit")
    if digit in tuple(DIGITS[: model.game.rules.colours]):
        return Response(Message("place", str(DIGITS.index(digit) + 1)))
    letter, played = _letter(key), len(model.game.turns)
    if letter == "c" and played:
        return Response(Message("copy-row", str(focus.row if focus else played)))
    return Response(Message(LETTERS[letter])) if letter in LETTERS else None


def respond_in_notebook(model: Model, key: Key, focus: Cell) -> Response | None:
    """Return what a key does on a cell of the notebook, or None if it does what it always does."""
    if key.command or key.alt:
        return None
    if key.key in _ARROWS:
        down, right = _ARROWS[key.key]
        line = (focus.row - 1 + down) % notebook_lines(model) + 1
        return Response(None, Cell(line, (focus.column - 1 + right) % model.game.rules.colours + 1))
    if key.key == "Escape":
        return Response(Message("notebook"))
    mark = {"x": RULED_OUT, "o": CERTAIN, "delete": BLANK, "backspace": BLANK}.get(_letter(key))
    return Response(Message("mark", f"{focus.column} {focus.row} {mark}"), focus) if mark else None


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
        return Response(Message("select", str(slot + 1)) if right else None)
    row, column = max(1, focus.row + down), (focus.column + right) % (pegs + 2)
    return Response(None, Cell(row, column) if row <= played else None)
