"""Signs on pegs: which one a peg shows, how it is drawn, and its name for a screen reader."""

from typing import NamedTuple

from codebreaker.app.html import Attributes, Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.app.overlay import Overlay, Sign, SignIndex, kind_of
from codebreaker.board.views.parts import button, peg_face, with_mark
from codebreaker.words import Words

BADGE = h("i", {"class": "sign"})


class PegSigns(NamedTuple):
    """All that one peg shows beside its colour."""

    shown: Sign | None = None
    # The player's own note, which stays in the page while an overlay's signs hide it.
    note: Sign | None = None
    offered: bool = False


class BoardSigns:
    """The player's notes, under an overlay."""

    def __init__(self, overlay: Overlay, notes: tuple[Sign, ...]) -> None:
        self._overlay, self._notes = overlay, SignIndex(notes)
        self._shown = self._notes if overlay.signs is None else SignIndex(overlay.signs)

    def on_colour(self, colour: int) -> PegSigns:
        """Return what a colour of the palette shows."""
        offered = colour in self._overlay.offered_colours
        return PegSigns(self._shown.on(colour), self._notes.on(colour), offered)

    def on_peg(self, colour: int | None, row: int, slot: int) -> PegSigns:
        """Return what a played peg shows."""
        offered = (row, slot) in self._overlay.offered_pegs
        return PegSigns(self._shown.on(colour, slot), self._notes.on(colour, slot), offered)


def sign_name(say: Words, sign: Sign) -> str:
    """Put a sign into words that follow a peg's name."""
    if sign.slot:
        name = say("in this slot") if sign.present else say("not in this slot")
    elif sign.present and sign.no_more:
        name = say.plural("exactly {n} in the code", "exactly {n} in the code", sign.copies)
    elif sign.present and sign.copies > 1:
        name = say.plural("at least {n} in the code", "at least {n} in the code", sign.copies)
    else:
        name = say("in the code") if sign.present else say("not in the code")
    return say("{sign} (a try)", sign=name) if sign.tried else name


def signed_peg(
    look: Look, peg: int | None, name: str, signs: PegSigns, sends: Message | None, more: Attributes
) -> Html:
    """Draw a peg with its signs: a button if it sends anything, and otherwise a picture."""
    shown, names = signs.shown, [with_mark(look, peg, name)]
    if shown:
        names.append(sign_name(look.say, shown))
    if signs.offered:
        names.append(look.say("can be chosen"))
    attributes = {
        "class": "slot",
        "aria-label": ", ".join(names),
        "data-colour": peg,
        "data-sign": kind_of(shown),
        "data-tried": shown is not None and shown.tried,
        "data-implied": shown is not None and shown.implied,
        "data-note": kind_of(signs.note),
        "data-offered": signs.offered,
        **more,
    }
    return part(sends, attributes, peg_face(look, peg), *([_badge(shown)] if shown else []))


def _badge(sign: Sign) -> Html:
    if not sign.present or sign.slot or (sign.copies == 1 and not sign.no_more):
        return BADGE
    return h("i", {"class": "sign", "data-copies": f"{sign.copies}{'' if sign.no_more else '+'}"})


def part(sends: Message | None, attributes: Attributes, *inside: Html) -> Html:
    """Draw a named part of a board: a button if it sends anything, and otherwise a picture."""
    if sends:
        return button(sends, attributes, *inside)
    return h("span", {**attributes, "role": "img", "tabindex": None}, *inside)
