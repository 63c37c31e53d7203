"""What a feature can lay over the board and the palette. Rows and slots count from 1."""

from typing import NamedTuple

from codebreaker.rules.tallies import Tallies


class Sign(NamedTuple):
    """Says that a colour is, or is not, in a slot. With no slot, it speaks of the whole code."""

    colour: int
    present: bool
    slot: int | None = None
    # Only supposed, for the sake of a try.
    tried: bool = False
    # Not noted itself, but following from other notes.
    implied: bool = False
    # For a colour that is in, where colours repeat: its least copies, and whether that is all.
    copies: int = 1
    no_more: bool = False


class Overlay(NamedTuple):
    """Signs on the pegs, pegs to choose from, and a row's tallies."""

    # Unless this is None, the player's notes give way to it.
    signs: tuple[Sign, ...] | None = None
    offered_colours: tuple[int, ...] = ()
    # Each is a row and a slot.
    offered_pegs: tuple[tuple[int, int], ...] = ()
    tallies: Tallies | None = None
    # Whether the tallies stay while the draft changes, so that the board makes room for them.
    building: bool = False
    # Whether taps on the palette and on played pegs go to `Companion.chosen`.
    takes_taps: bool = False
    # Whether a narrow screen may give the palette's room to the rows.
    spares_palette: bool = False

    def over(self, under: "Overlay") -> "Overlay":
        """Return this overlay, with whatever it leaves unsaid taken from another."""
        both = Overlay._make(ours or theirs for ours, theirs in zip(self, under, strict=True))
        return both if self.signs is None else both._replace(signs=self.signs)


class Choice(NamedTuple):
    """A peg that the player has tapped. One of the palette has no row and no slot."""

    colour: int
    row: int | None = None
    slot: int | None = None


def kind_of(sign: Sign | None) -> str | None:
    """Name a sign for the style sheet."""
    if sign is None:
        return None
    if sign.slot:
        return "here" if sign.present else "not-here"
    return "in" if sign.present else "out"


class SignIndex:
    """Signs, ready to be looked up for peg after peg."""

    def __init__(self, signs: tuple[Sign, ...]) -> None:
        self._by_place: dict[tuple[int | None, int | None], Sign] = {
            (sign.colour, sign.slot): sign for sign in signs
        }

    def on(self, colour: int | None, slot: int | None = None) -> Sign | None:
        """Return what they say of a peg. A colour that is out needs no cross, but keeps a tick."""
        of_colour = self._by_place.get((colour, None))
        of_peg = self._by_place.get((colour, slot), of_colour)
        is_out = of_colour and not (of_colour.present or of_colour.implied)
        return of_colour if is_out and of_peg and not of_peg.present else of_peg
