"""Sets of facts as the bits of one integer, and the bookkeeping that needs no explaining.

Each colour has a bit for each slot ("it is in this slot") and for each copy ("the code has this
many"). These claims fill the low half of the integer, and their denials the high half.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from codebreaker.coach.facts import Fact
from codebreaker.rules import Row, Rules

Marks = int

_SLOTS = 8
_WIDTH = 2 * _SLOTS
_COLOURS = 10
_HALF = _WIDTH * _COLOURS
_BYTE = (1 << _SLOTS) - 1
_FIRST_SLOT = sum(1 << _WIDTH * index for index in range(_COLOURS))

CLAIMS: Marks = (1 << _HALF) - 1
IN_SLOT: Marks = _BYTE * _FIRST_SLOT
AT_LEAST: Marks = IN_SLOT << _SLOTS
NOT_IN_SLOT: Marks = IN_SLOT << _HALF
AT_MOST: Marks = AT_LEAST << _HALF


def opposite(marks: Marks) -> Marks:
    """Deny each claim, and claim each denial."""
    return marks >> _HALF | (marks & CLAIMS) << _HALF


def clashes(marks: Marks) -> bool:
    """Whether something is both claimed and denied."""
    return bool(marks & marks >> _HALF)


def in_slots(colour: int, slots: int) -> Marks:
    """Claim a colour for the slots whose bits are set."""
    return slots << _WIDTH * (colour - 1)


def copies(colour: int, count: int) -> Marks:
    """Claim a colour's first `count` copies."""
    return ((1 << min(count, _SLOTS)) - 1) << _WIDTH * (colour - 1) + _SLOTS


def any_colour_in(slot: int) -> Marks:
    """Claim every colour for one slot."""
    return _FIRST_SLOT << slot


def about(colour: int) -> Marks:
    """Every claim and denial about one colour."""
    claims = in_slots(colour, (1 << _WIDTH) - 1)
    return claims | claims << _HALF


def pegs_of(row: Row) -> Marks:
    """Claim that each peg of a row is in its place."""
    return sum(in_slots(colour, 1 << slot) for slot, colour in enumerate(row) if colour)


def copies_of(row: Row) -> Marks:
    """Claim that the code has each peg of a row, somewhere."""
    return sum(copies(colour, row.count(colour)) for colour in set(row) if colour)


@cache
def board(rules: Rules) -> Marks:
    """Every claim that this board has slots and colours for."""
    slots = (1 << rules.pegs) - 1
    return sum(in_slots(c, slots) | copies(c, rules.pegs) for c in range(1, rules.colours + 1))


def each(marks: Marks) -> Iterator[Marks]:
    """Yield the marks one at a time."""
    while marks:
        mark = marks & -marks
        yield mark
        marks ^= mark


def fact_of(mark: Marks) -> Fact:
    """Read one mark."""
    denied, position = divmod(mark.bit_length() - 1, _HALF)
    index, number = divmod(position, _WIDTH)
    if number < _SLOTS:
        return Fact("not-in-slot" if denied else "in-slot", index + 1, number)
    if denied:
        return Fact("at-most", index + 1, number - _SLOTS)
    return Fact("at-least", index + 1, number - _SLOTS + 1)


def facts_of(marks: Marks) -> tuple[Fact, ...]:
    """Read marks, keeping only the tightest of a colour's bounds."""
    weaker = (marks & AT_LEAST) >> 1 & AT_LEAST | (marks & AT_MOST) << 1 & AT_MOST
    return tuple(map(fact_of, each(marks & ~weaker)))


def marks_of(rules: Rules, facts: Iterable[Fact]) -> Marks:
    """Write facts as marks, passing over any that this board has no place for."""
    marks = 0
    for kind, colour, number in facts:
        position = number - (kind == "at-least")
        if 1 <= colour <= rules.colours and 0 <= position < rules.pegs:
            mark = in_slots(colour, 1 << position + _SLOTS * (kind in ("at-least", "at-most")))
            marks |= mark << _HALF * (kind in ("not-in-slot", "at-most"))
    return marks


def settled(rules: Rules, marks: Marks) -> Marks:
    """Add what goes without saying.

    A certain peg clears its slot and counts as a copy; a colour with every copy placed is crossed
    off elsewhere; and a colour has no more copies than the rules allow or it has slots left for.
    """
    every = (1 << rules.pegs) - 1
    claims, denials = marks & CLAIMS, marks >> _HALF
    placed = claims & IN_SLOT
    for mark in each(placed):
        denials |= any_colour_in((mark.bit_length() - 1) % _WIDTH) ^ mark
    for shift in range(0, _WIDTH * rules.colours, _WIDTH):
        claimed, denied = claims >> shift & 0xFFFF, denials >> shift & 0xFFFF
        certain, out = claimed & every, denied & every
        too_many = denied >> _SLOTS | 1 << rules.max_copies | 1 << rules.pegs - out.bit_count()
        too_many &= -too_many
        least = max(certain.bit_count(), (claimed >> _SLOTS).bit_length())
        if too_many >> certain.bit_count() <= 1:
            out |= every ^ certain
        claims |= (1 << least) - 1 << _SLOTS + shift
        denials |= (out | (-too_many & every) << _SLOTS) << shift
    return claims | (denials & board(rules)) << _HALF
