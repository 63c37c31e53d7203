"""Tells the second half of a double press from a new input. It needs no browser."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from codebreaker.board.dragging import SAME_PLACE_PIXELS
from codebreaker.board.playing import DOUBLE_PRESS_MS

# These count every press. A double press on any other control counts once.
REPEATS = (
    "[data-repeats], [data-slot], [data-palette] button, [data-action=undo], #notebook button, "
    "textarea, input:not([type=checkbox], [type=radio])"
)


class Tap(NamedTuple):
    """A tap or a click, and what was under it when it was made."""

    at: float
    x: float
    y: float
    # Any name that tells this control from the others.
    control: str
    # Whether the control counts every press, as a peg does.
    repeats: bool
    dialog: str | None


class Stroke(NamedTuple):
    """A key press, and the element that had the focus when it was made."""

    at: float
    key: str
    target: object
    repeats: bool


class DoubleGuard:
    """Remembers the last input that counted. Each new one ends the wait of the one before."""

    def __init__(self) -> None:
        self._last: Tap | Stroke | None = None
        self._focus_left_on: object = None

    def count(self, press: Tap | Stroke) -> None:
        """Note an input that is being acted on."""
        self._last = press

    def end_wait(self) -> None:
        """Note an input of any other kind."""
        self._last = None

    def note_focus(self, element: object) -> None:
        """Note where acting on a key has left the focus."""
        self._focus_left_on = element

    def is_second_tap(self, tap: Tap, control_at: Callable[[float, float], str]) -> bool:
        """Whether a tap only echoes the last. `control_at` names what is now under a point."""
        first = self._last
        if not isinstance(first, Tap) or tap.at - first.at >= DOUBLE_PRESS_MS:
            return False
        if hypot(tap.x - first.x, tap.y - first.y) > SAME_PLACE_PIXELS:
            return False
        swapped = tap.dialog != first.dialog or control_at(first.x, first.y) != first.control
        return swapped or (tap.control == first.control and not first.repeats)

    def is_second_stroke(self, stroke: Stroke) -> bool:
        """Whether a key only echoes the last, on whatever that one gave the focus to."""
        first = self._last
        if not isinstance(first, Stroke) or stroke.at - first.at >= DOUBLE_PRESS_MS:
            return False
        if stroke.key != first.key or stroke.target != self._focus_left_on:
            return False
        return stroke.target != first.target or not first.repeats
