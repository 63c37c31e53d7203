"""Telling a drag from a tap or a scroll, and what a drop does."""

from typing import Literal, NamedTuple

from codebreaker.app.messages import Message
from codebreaker.board.drafting import place_in, remove, swap

DRAG_PIXELS = 10
# Two taps this close are at the same place.
SAME_PLACE_PIXELS = 24
HOLD_MS = 250

Intent = Literal["tap", "drag", "scroll"]


class Grip(NamedTuple):
    """A peg under a pointer that has gone down. `slot` is set for a peg of the draft."""

    colour: int
    slot: int | None
    x: float
    y: float
    at: float
    # A finger on a board that has more rows than fit.
    could_scroll: bool


def intent(grip: Grip, x: float, y: float, at: float) -> Intent:
    """Say what a pointer that has moved to here is doing."""
    across, down = abs(x - grip.x), abs(y - grip.y)
    if max(across, down) < DRAG_PIXELS:
        return "tap"
    return "scroll" if grip.could_scroll and down > across and at - grip.at < HOLD_MS else "drag"


def drop(grip: Grip, slot: int | None, *, on_row: bool) -> Message | None:
    """Return what letting go does, over a slot of the draft or elsewhere."""
    if grip.slot is None:
        return place_in(grip.colour, slot) if slot else None
    if slot:
        return swap(grip.slot, slot) if slot != grip.slot else None
    return None if on_row else remove(grip.slot)
