"""The shield over the code, and the notes on it. None of them is ever drawn as a whole peg."""

from functools import lru_cache

from codebreaker.app.bookkeeping import few_left
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.overlay import Sign
from codebreaker.board.views.parts import still_peg
from codebreaker.rules import Rules
from codebreaker.saves.notebook import Notebook
from codebreaker.words.game import colour_name


@lru_cache(maxsize=2)
def covers(look: Look, rules: Rules, notebook: Notebook, signs: tuple[Sign, ...] | None) -> Html:
    """Draw the hidden code's slots. An overlay's `signs` take the place of the player's notes."""
    say, slots, names = look.say, [], []
    placed = {sign.slot: sign for sign in signs or () if sign.present}
    for slot, left in enumerate(few_left(notebook if signs is None else (), rules), 1):
        sign = placed.get(slot)
        colours = (sign.colour,) if sign else left
        slots.append(_cover(look, colours, sign))
        if colours:
            listed = " / ".join(colour_name(say, colour) for colour in colours)
            name = say("Slot {n}: {colour}", n=slot, colour=listed)
            names.append(say("{sign} (a try)", sign=name) if sign and sign.tried else name)
    label = say("The hidden code")
    if names and signs is None:
        label = say("The hidden code. Your notes: {notes}", notes=", ".join(names))
    elif names:
        label = say("The hidden code. So far: {notes}", notes=", ".join(names))
    return h("div", {"class": "slots", "role": "img", "aria-label": label}, *slots)


def _cover(look: Look, colours: tuple[int, ...], sign: Sign | None) -> Html:
    if not colours:
        return h("span", {"class": "slot"}, h("span", {"class": "cover"}, "?"))
    pegs = [still_peg(look, colour) for colour in colours]
    cover = h("span", {"class": "cover", "data-left": len(colours)}, *pegs)
    attributes = {"class": "slot", "data-tried": sign is not None and sign.tried}
    badge = h("i", {"class": "sign" if sign else "sign pencil"}) if len(colours) == 1 else None
    return h("span", attributes, cover, badge)
