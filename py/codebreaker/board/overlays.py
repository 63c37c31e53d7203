"""What lies over the board now, and so what a tap on a peg sends."""

from collections.abc import Callable
from typing import NamedTuple

from codebreaker.app.messages import Message, message
from codebreaker.app.model import Model
from codebreaker.app.overlay import Choice, Overlay
from codebreaker.app.registry import companions, referee
from codebreaker.board.drafting import copy_peg, copy_row, place
from codebreaker.board.noting import note_colour, note_peg
from codebreaker.board.playing import read_clue
from codebreaker.rules import Status


class Taps(NamedTuple):
    """Makes the message of each part of a board. A part with none is drawn as a picture."""

    colour: Callable[[int], Message] | None = None
    # Given a row and a slot.
    peg: Callable[[int, int], Message] | None = None
    number: Callable[[int], Message] | None = None
    clue: Callable[[int], Message] | None = None


def overlay_of(model: Model) -> Overlay:
    """Lay the notice's overlay over the companions', and theirs over the referee's."""
    layers = [one.overlay(model) for one in reversed(companions(model))]
    shown = referee(model).overlay(model) or _CLEAR
    for layer in filter(None, [*layers, model.notice and model.notice.overlay]):
        shown = layer.over(shown)
    # Whoever is taking notes must see them.
    return shown._replace(signs=None) if model.pencil_on and not shown.takes_taps else shown


def taps_of(model: Model, overlay: Overlay) -> Taps:
    """Return what the board and the palette send."""
    if overlay.takes_taps:
        return _CHOOSING
    taps = _NOTING if model.pencil_on else DRAFTING
    # A finished board has no row to copy into.
    return taps if model.game.status is Status.PLAYING else taps._replace(number=None)


@message("choose-colour")
def choose_colour(model: Model, colour: int) -> Model | None:
    """Hand a colour of the palette to the companion that is taking taps."""
    return _choose(model, Choice(colour))


@message("choose-peg")
def choose_peg(model: Model, row: int, slot: int) -> Model | None:
    """Hand a played peg to the companion that is taking taps."""
    colour = model.game.turns[row - 1].row[slot - 1]
    return _choose(model, Choice(colour, row, slot)) if colour else None


def _choose(model: Model, choice: Choice) -> Model | None:
    return next(filter(None, (one.chosen(model, choice) for one in companions(model))), None)


_CLEAR = Overlay()
DRAFTING = Taps(place, copy_peg, copy_row, read_clue)
_NOTING = DRAFTING._replace(colour=note_colour, peg=note_peg)
_CHOOSING = DRAFTING._replace(colour=choose_colour, peg=choose_peg)
