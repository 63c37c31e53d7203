"""The player's notes in words, for a screen reader."""

from codebreaker.saves.notebook import BLANK, CERTAIN, RULED_OUT, Entry
from codebreaker.words import Words
from codebreaker.words.game import peg_name


def cell_name(say: Words, colour: int, cell: int, entry: Entry) -> str:
    """Say what a cell of the grid holds: 0 is the colour itself, then its slots, min and max."""
    name, pegs = peg_name(say, colour), len(entry.slots)
    if cell == 0:
        return say("{colour} in the code: {mark}", colour=name, mark=_meaning(say, entry.presence))
    if cell <= pegs:
        mark = _meaning(say, entry.slots[cell - 1])
        return say("{colour} in slot {n}: {mark}", colour=name, n=cell, mark=mark)
    if cell == pegs + 1:
        return say("{colour}, copies: at least {n}", colour=name, n=entry.least)
    return say("{colour}, copies: at most {n}", colour=name, n=entry.most)


def _meaning(say: Words, note: str) -> str:
    return {BLANK: say("possible"), RULED_OUT: say("ruled out"), CERTAIN: say("certain")}[note]


def how_to_note(say: Words, typing: bool) -> str:
    """Say what the pencil lets the player do, by key or by touch."""
    if typing:
        return say("Notes: a digit for a colour, Space on a played peg.")
    return say("Notes: tap a colour or a played peg.")
