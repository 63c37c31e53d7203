"""Sentences that carry pegs, clues and a bold conclusion, and are still plain strings.

A blank of `say` is filled with `pegs(…)`, `whole_row(…)` or `clue(…)`, and `strong(…)` wraps a
conclusion. A view draws the `pieces` of the result; a terminal or a screen reader gets `plain`.

>>> from codebreaker.words import words_for
>>> text = strong("So just one of {colours} is in.".format(colours=pegs([1, 3])))
>>> pieces(text)[1]
DrawnPegs(colours=(1, 3), strong=True)
>>> plain(words_for("en"), text)
'So just one of red and blue is in.'
>>> plain(words_for("en", numbers=True), text)
'So just one of 1 and 3 is in.'
"""

from collections.abc import Iterable
from typing import NamedTuple

from codebreaker.rules import Clue, Row
from codebreaker.rules.rows import DIGITS
from codebreaker.words import Words
from codebreaker.words.game import listed, row_in_words, the_colour

# Private-use characters, which no translation holds. A drawing is a letter for its kind and a
# hexadecimal digit for each of its numbers, between two `_DRAWING`s.
_DRAWING = "\ue000"
_STRONG = "\ue001"
SENTENCE_ENDS = (". ", "? ", "! ")


class Text(NamedTuple):
    """A run of ordinary words."""

    text: str
    strong: bool


class DrawnPegs(NamedTuple):
    """One peg, or a group of them in no particular slots."""

    colours: tuple[int, ...]
    strong: bool


class WholeRow(NamedTuple):
    """A row, slot by slot. None is an empty slot."""

    row: Row
    strong: bool


class DrawnClue(NamedTuple):
    """A clue, to be drawn as the board draws it."""

    clue: Clue
    strong: bool


class DrawnGroup(NamedTuple):
    """So many of some members. Each is a colour with its slot, or else with which copy it is."""

    number: int
    members: tuple[tuple[int, int], ...]
    in_slots: bool
    strong: bool


Piece = Text | DrawnPegs | WholeRow | DrawnClue | DrawnGroup


def peg(colour: int) -> str:
    """Stand for one peg. In plain text it has its article: "le rouge"."""
    return pegs([colour])


def pegs(colours: Iterable[int]) -> str:
    """Stand for a group of pegs. In plain text it is a list: "red, blue and green"."""
    return _drawing("p", colours)


def whole_row(row: Row) -> str:
    """Stand for a row."""
    return _drawing("r", (colour or 0 for colour in row))


def clue(scored: Clue) -> str:
    """Stand for a clue. In plain text it is "1 exact and 2 misplaced"."""
    return _drawing("c", scored)


def group(number: int, members: Iterable[tuple[int, int]], *, in_slots: bool) -> str:
    """Stand for a counted group. In plain text it is "2 of red, blue and green"."""
    return _drawing("g", (number, in_slots, *(part for member in members for part in member)))


def strong(text: str) -> str:
    """Make a conclusion bold. It may hold pegs and clues."""
    return f"{_STRONG}{not_strong(text)}{_STRONG}"


def not_strong(text: str) -> str:
    """Take the bold out of a sentence that only leads up to a conclusion."""
    return text.replace(_STRONG, "")


def pieces(text: str) -> list[Piece]:
    """Split a sentence into what a view draws, in order."""
    found: list[Piece] = []
    for run_index, run in enumerate(text.split(_STRONG)):
        bold = run_index % 2 == 1
        for index, part in enumerate(run.split(_DRAWING)):
            if index % 2 == 1:
                found.append(_read_drawing(part, bold))
            elif part:
                found.append(Text(part, bold))
    return found


def plain(say: Words, text: str) -> str:
    """Write a sentence in words alone: colours by name, or by digit if the pegs show numbers."""
    written = ""
    for piece in pieces(text):
        words = piece_in_words(say, piece)
        starts_sentence = not written or written.endswith(SENTENCE_ENDS)
        if starts_sentence and not isinstance(piece, Text):
            words = words[:1].upper() + words[1:]
        written += words
    return written


def piece_in_words(say: Words, piece: Piece) -> str:
    """Write one piece in words alone, as the label of its drawing."""
    if isinstance(piece, Text):
        return piece.text
    if isinstance(piece, DrawnClue):
        return _clue_in_brief(say, piece.clue)
    if isinstance(piece, DrawnGroup):
        names = [
            member_in_words(say, the_colour(say, colour), n, in_slot=piece.in_slots)
            for colour, n in piece.members
        ]
        return say("{n} of {pegs}", n=piece.number, pegs=listed(say, names))
    if isinstance(piece, WholeRow):
        if say.numbers:
            return "".join(DIGITS[colour - 1] if colour else "." for colour in piece.row)
        return row_in_words(say, piece.row)
    return listed(say, [the_colour(say, colour) for colour in piece.colours])


def member_in_words(say: Words, colour: str, n: int, *, in_slot: bool) -> str:
    """Name one member of a group, given the words or the drawing for its colour."""
    if in_slot:
        return say("{colour} in slot {slot}", colour=colour, slot=n)
    if n == 1:
        return colour
    if n == 2:
        return say("a second {peg}", peg=colour)
    return say("a third {peg}", peg=colour) if n == 3 else say("a {n}th {peg}", n=n, peg=colour)


def article_of(say: Words, group: DrawnPegs) -> str:
    """Return what a language puts before pegs that are drawn rather than named."""
    # Translators: pegs drawn in a sentence. Put an article first, if they read badly without one.
    return say.plural("{pegs}", "{pegs}", len(group.colours), pegs="")


def _clue_in_brief(say: Words, scored: Clue) -> str:
    exact = say.plural("{n} exact", "{n} exact", scored.exact)
    misplaced = say.plural("{n} misplaced", "{n} misplaced", scored.misplaced)
    parts = [part for part, n in zip((exact, misplaced), scored, strict=True) if n]
    return listed(say, parts) or "0"


def _drawing(kind: str, numbers: Iterable[int]) -> str:
    return _DRAWING + kind + "".join(f"{number:x}" for number in numbers) + _DRAWING


def _read_drawing(drawing: str, bold: bool) -> Piece:
    kind, numbers = drawing[0], tuple(int(digit, 16) for digit in drawing[1:])
    if kind == "c":
        return DrawnClue(Clue(*numbers), bold)
    if kind == "g":
        members = tuple(zip(numbers[2::2], numbers[3::2], strict=True))
        return DrawnGroup(numbers[0], members, bool(numbers[1]), bold)
    if kind == "r":
        return WholeRow(tuple(number or None for number in numbers), bold)
    return DrawnPegs(numbers, bold)
