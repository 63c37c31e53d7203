"""What a walk knows of the code, as masks with a byte for each colour.

In a mask of *copies*, bit n of a colour's byte is its copy n + 1, so a row scores the number of its
copies that the code has. In a mask of *places*, bit n is that colour in slot n, so a row's exact
count is the number of its places that the code has.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from codebreaker.rules import Row, Rules, Turn

_BYTE = 8


class Knowledge(NamedTuple):
    """Copies that the code has and lacks, and places where a peg is and is not."""

    has: int = 0
    lacks: int = 0
    here: int = 0
    not_here: int = 0

    def plus(self, other: "Knowledge") -> "Knowledge":
        """All that either knows."""
        return Knowledge(*map(int.__or__, self, other))

    def allows(self, copies: int, places: int) -> bool:
        """Whether all this is true of the code with these copies and places."""
        wrong_copies = self.has & ~copies | self.lacks & copies
        return not (wrong_copies or self.here & ~places or self.not_here & places)


def bit(colour: int, index: int) -> int:
    """A colour's copy or slot, counted from 0."""
    return 1 << (colour - 1) * _BYTE + index


def first_copies(colour: int, count: int = _BYTE) -> int:
    """So many copies of a colour; by default its whole byte."""
    return (1 << count) - 1 << (colour - 1) * _BYTE


def members(mask: int) -> list[tuple[int, int]]:
    """The colour and the index of each bit, in order."""
    found = []
    while mask:
        colour, index = divmod((mask & -mask).bit_length() - 1, _BYTE)
        found.append((colour + 1, index))
        mask &= mask - 1
    return found


def union(masks: Iterable[int]) -> int:
    """Every bit of these masks."""
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


def copies_of(row: Row) -> int:
    """The copies that a row holds."""
    copies = 0
    for peg in row:
        if peg:
            copies |= (1 << row.count(peg)) - 1 << (peg - 1) * _BYTE
    return copies


def places_of(row: Row) -> int:
    """The places that a row fills."""
    return sum([1 << (peg - 1) * _BYTE + slot for slot, peg in enumerate(row) if peg])


class Played(NamedTuple):
    """A turn as two counts: `total` of its copies and `exact` of its places are the code's."""

    row: int
    copies: int
    total: int
    places: int
    exact: int


class Board:
    """The rules and the turns as masks, and the bookkeeping that needs no words."""

    def __init__(self, rules: Rules, turns: Sequence[Turn], cited: Iterable[int]) -> None:
        self.rules = rules
        self.turns = turns
        self.pegs = rules.pegs
        colours = range(1, rules.colours + 1)
        self.colours = [first_copies(colour) for colour in colours]
        """Each colour's byte."""
        self.slots = [union(bit(colour, slot) for colour in colours) for slot in range(rules.pegs)]
        self.places = union(self.slots)
        self.copies = union(self.slots[: rules.max_copies])
        firsts: dict[Turn, int] = {}
        for index in cited:
            firsts.setdefault(turns[index], index)
        self.played = [
            Played(index, copies_of(row), sum(clue), places_of(row), clue.exact)
            for (row, clue), index in firsts.items()
        ]
        """The turns that a step may cite, without repeats."""

    def open_copies(self, known: Knowledge) -> int:
        """The copies that are neither in nor out."""
        return self.copies & ~(known.has | known.lacks)

    def open_places(self, known: Knowledge) -> int:
        """The places that are neither taken nor crossed out."""
        return self.places & ~(known.here | known.not_here)

    def closing(self, has: int, excluded: int) -> int:
        """The further copies of each colour whose next copy is excluded.

        A looser limit, such as "twice at most", is a trifle that no mark could show.
        """
        further = [colour & self.copies & ~has for colour in self.colours]
        return union(copies for copies in further if copies & -copies & excluded)

    def tidied(self, known: Knowledge) -> Knowledge:
        """Add what the marks show at a glance: a slot holds one peg, and a peg takes one slot."""
        has, lacks, here, not_here = known
        for colour in self.colours if here else ():
            has |= (colour & -colour) * ((1 << (here & colour).bit_count()) - 1)
        if has.bit_count() == self.pegs:
            lacks |= self.copies & ~has
        possible = self.copies & ~lacks
        for colour in self.colours:
            if (here & colour).bit_count() == (possible & colour).bit_count():
                not_here |= colour & self.places & ~here
        for slot in self.slots:
            if here & slot:
                not_here |= slot & ~here
        if has.bit_count() == self.pegs == here.bit_count() + 1:
            here |= self.places & ~not_here
        return Knowledge(has, lacks, here, not_here)

    def draft(self, known: Knowledge) -> Row:
        """The pegs that have their slots."""
        placed = {slot: colour for colour, slot in members(known.here)}
        return tuple(placed.get(slot) for slot in range(self.pegs))
