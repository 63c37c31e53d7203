"""Sets of codes as big integers, a bit a code, so that no loop has to visit each code.

A code is a head, its first few pegs, and a tail. A *block* holds the tails that go with one head,
which keeps every integer, and so every step of work, small. Small boards have one empty head.

With two slots and two colours the tails are 11, 12, 21 and 22, from the lowest bit up. A *mask* is
the set of tails that have some property, and `&` keeps those that have two:

>>> from codebreaker.work import finish
>>> tails = finish(tails_of(pegs=2, colours=2))
>>> red_first, red_second = tails.in_slot[1]
>>> f"{red_first:04b} {red_second:04b}"
'0011 0101'
>>> tails.pegs((red_first & ~red_second).bit_length() - 1)
(1, 2)

Against the row 12, the tail 21 has no exact peg, 11 and 22 have one, and 12 has two:

>>> [f"{mask:04b}" for mask in tails.by_exact((1, 2))]
['0100', '1001', '0010']
"""

from collections.abc import Iterable

from codebreaker.work import Work

Pegs = tuple[int, ...]
"""A code, a part of one, or a row with no empty slot."""

_BLOCK_BITS = 100_000
_KEPT_BOARDS = 3


class Tails:
    """The masks of every run of `length` pegs. Bit n is n written in base `colours`."""

    def __init__(self, length: int, colours: int) -> None:
        self.length = length
        self.colours = colours
        self.size: int = colours**length
        self.everything = (1 << self.size) - 1
        self.in_slot: dict[int, list[int]] = {}
        """By colour, then by slot of the tail."""
        self.at_least: dict[int, list[int]] = {}
        """By colour, then by number of copies."""

    def pegs(self, bit: int) -> Pegs:
        """The tail that a bit stands for."""
        pegs = []
        for _ in range(self.length):
            bit, digit = divmod(bit, self.colours)
            pegs.append(digit + 1)
        return tuple(reversed(pegs))

    def with_copies(self, colour: int, least: int) -> int:
        """The tails with at least so many copies of a colour, for any number at all."""
        return self.at_least[colour][max(least, 0)] if least <= self.length else 0

    def by_exact(self, row: Iterable[int | None]) -> list[int]:
        """The tails, by how many exact pegs they give this tail of a row."""
        masks = [self.in_slot[colour][slot] for slot, colour in enumerate(row) if colour]
        return exactly(at_least(self.everything, masks))

    def by_shared(self, pegs: Pegs) -> list[int]:
        """The tails, by how many of these pegs they hold, in any slot."""
        masks = [
            self.with_copies(colour, pegs[: index + 1].count(colour))
            for index, colour in enumerate(pegs)
        ]
        return exactly(at_least(self.everything, masks))


def at_least(everything: int, masks: Iterable[int]) -> list[int]:
    """For each n from 0, the bits that are set in at least n of the masks.

    It counts for all bits at once: a bit that was in n masks, and is in the next, is in n + 1.

    >>> [f"{bits:03b}" for bits in at_least(0b111, [0b011, 0b001])]
    ['111', '011', '001']
    """
    sets = [everything]
    for mask in masks:
        promoted = mask
        for n in range(1, len(sets)):
            sets[n], promoted = sets[n] | promoted, sets[n] & mask
        if promoted:
            sets.append(promoted)
    return sets


def exactly(nested: list[int]) -> list[int]:
    """Turn the sets for "at least n" into those for "exactly n"."""
    return [nested[n] ^ nested[n + 1] for n in range(len(nested) - 1)] + nested[-1:]


_kept_tails: dict[tuple[int, int], Tails] = {}


def tails_of(pegs: int, colours: int) -> Work[Tails]:
    """The masks for a board, built on first use."""
    length = max(n for n in range(pegs + 1) if colours**n <= _BLOCK_BITS)
    if (length, colours) in _kept_tails:
        return _kept_tails[length, colours]
    tails = Tails(length, colours)
    # Counting through the tails, a slot keeps each colour for a run, as a digit of a number does.
    runs = [colours ** (length - 1 - slot) for slot in range(length)]
    first_colour = [_repeated((1 << run) - 1, run * colours, tails.size) for run in runs]
    for colour in range(1, colours + 1):
        masks = [mask << run * (colour - 1) for mask, run in zip(first_colour, runs, strict=True)]
        tails.in_slot[colour] = masks
        tails.at_least[colour] = at_least(tails.everything, masks)
        yield
    if len(_kept_tails) >= _KEPT_BOARDS:
        del _kept_tails[next(iter(_kept_tails))]
    _kept_tails[length, colours] = tails
    return tails


def _repeated(pattern: int, period: int, size: int) -> int:
    """Fill `size` bits with a pattern, once every `period` bits."""
    while period < size:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << size) - 1)
