"""The palette."""

from functools import lru_cache

from codebreaker.app.bookkeeping import signs_of
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Model
from codebreaker.app.overlay import Overlay, Sign
from codebreaker.board.overlays import Taps, overlay_of, taps_of
from codebreaker.board.views.signs import BoardSigns, PegSigns, signed_peg
from codebreaker.words.game import colour_name


def palette(model: Model, look: Look) -> Html:
    """Draw the palette of the game being played."""
    # The draft changes these at every tap, and they do not concern the palette.
    overlay = overlay_of(model)._replace(tallies=None)
    notes = signs_of(model.table.notebook)
    return palette_of(look, model.game.rules.colours, taps_of(model, overlay), overlay, notes)


@lru_cache(maxsize=4)
def palette_of(
    look: Look,
    colours: int,
    taps: Taps,
    overlay: Overlay,
    notes: tuple[Sign, ...] = (),
    scope: str = "",
) -> Html:
    """Draw any palette. One with a `scope`, which begins its ids, matches no stable selector."""
    signs = BoardSigns(overlay, notes)
    pegs = [_colour(look, one, taps, signs.on_colour(one), scope) for one in range(1, colours + 1)]
    attributes = {
        "id": f"{scope}palette",
        "class": "palette",
        "role": "group",
        "aria-label": look.say("Palette"),
        "data-palette": not scope,
        "data-size": colours,
        "data-spare": overlay.spares_palette,
    }
    return h("div", attributes, *pegs)


@lru_cache(maxsize=64)
def _colour(look: Look, colour: int, taps: Taps, signs: PegSigns, scope: str) -> Html:
    name, sends = colour_name(look.say, colour), taps.colour(colour) if taps.colour else None
    return signed_peg(look, colour, name, signs, sends, {"id": f"{scope}colour-{colour}"})
