"""Sets of facts as the bits of one integer, so that `|`, `&` and `bit_count` work on whole sets.

A *claim* says that a colour is in a slot, or that the code has its first, second… copy. A *denial*
says the opposite. Each colour has 16 bits for its claims, and the denials repeat the layout above:

    high bits                                                          low bits
    | denials, laid out alike | colour 10 | … | colour 1: copies 8…1, slots 8…1 |

On Easy, red in the first slot is one bit. Bookkeeping adds what goes without saying:

>>> from codebreaker.rules import LEVELS
>>> easy = LEVELS["easy"]
>>> red_first = bits_of(easy, [Fact("in-slot", colour=1, number=0)])
>>> bin(red_first)
'0b1'
>>> fact_of(opposite(red_first))
Fact(kind='not-in-slot', colour=1, number=0)
>>> known = with_bookkeeping(easy, red_first)
>>> [fact.colour for fact in facts_of(known & opposite(any_colour_in(0)))]
[2, 3, 4, 5, 6]
>>> facts_of(known & AT_LEAST)
(Fact(kind='at-least', colour=1, number=1),)
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from codebreaker.coach.facts import Fact
from codebreaker.rules import Row, Rules

FactBits = int
"""A set of facts, a bit each."""

_MOST_SLOTS = 8
_MOST_COLOURS = 10
_BITS_A_COLOUR = 2 * _MOST_SLOTS
_FIRST_DENIAL = _BITS_A_COLOUR * _MOST_COLOURS


def _ones(count: int) -> int:
    """Return the lowest `count` bits: 0b111 for 3."""
    return (1 << count) - 1


_ONE_COLOUR = _ones(_BITS_A_COLOUR)
_ANY_COLOUR_FIRST = sum(1 << _BITS_A_COLOUR * index for index in range(_MOST_COLOURS))

CLAIMS: FactBits = _ones(_FIRST_DENIAL)
IN_SLOT: FactBits = _ones(_MOST_SLOTS) * _ANY_COLOUR_FIRST
AT_LEAST: FactBits = IN_SLOT << _MOST_SLOTS
NOT_IN_SLOT: FactBits = IN_SLOT << _FIRST_DENIAL
AT_MOST: FactBits = AT_LEAST << _FIRST_DENIAL
PRESENT: FactBits = _ANY_COLOUR_FIRST << _MOST_SLOTS
"""Each colour's first copy: the claim that it is in."""
ABSENT: FactBits = PRESENT << _FIRST_DENIAL


def lowest(bits: int) -> int:
    """Keep only the lowest bit: of a colour's copies the first, of its upper bounds the tightest.

    >>> bin(lowest(0b10100))
    '0b100'
    """
    return bits & -bits


def each(facts: FactBits) -> Iterator[FactBits]:
    """Yield the facts one at a time."""
    while facts:
        bit = lowest(facts)
        yield bit
        facts ^= bit


def opposite(facts: FactBits) -> FactBits:
    """Deny each claim, and claim each denial."""
    return facts >> _FIRST_DENIAL | (facts & CLAIMS) << _FIRST_DENIAL


def contradictory(facts: FactBits) -> bool:
    """Whether something is both claimed and denied."""
    return bool(facts & facts >> _FIRST_DENIAL)


def undecided(known: FactBits) -> FactBits:
    """Every fact that is neither known nor known to be false."""
    return ~(known | opposite(known))


def claims_behind(facts: FactBits) -> FactBits:
    """Return the claims that these facts either make or deny."""
    return facts & CLAIMS | facts >> _FIRST_DENIAL


def in_slot(colour: int, slot: int) -> FactBits:
    """Claim a colour for a slot."""
    return 1 << _start_of(colour) + slot


def nth_copy(colour: int, n: int) -> FactBits:
    """Claim that the code has an nth peg of this colour, counting from 1."""
    return 1 << _start_of(colour) + _MOST_SLOTS + n - 1 if n <= _MOST_SLOTS else 0


def copies(colour: int, count: int) -> FactBits:
    """Claim a colour's first `count` copies."""
    return _ones(min(count, _MOST_SLOTS)) << _start_of(colour) + _MOST_SLOTS


def any_colour_in(slot: int) -> FactBits:
    """Claim every colour for one slot."""
    return _ANY_COLOUR_FIRST << slot


def about(colour: int) -> FactBits:
    """Every claim and denial about one colour."""
    claims = _ONE_COLOUR << _start_of(colour)
    return claims | claims << _FIRST_DENIAL


def about_the_colours_of(facts: FactBits) -> FactBits:
    """Every claim and denial about the colours that these facts speak of."""
    return sum(filter(facts.__and__, map(about, range(1, _MOST_COLOURS + 1))))


def pegs_of(row: Row) -> FactBits:
    """Claim that each peg of a row is in its place."""
    return sum(in_slot(colour, slot) for slot, colour in enumerate(row) if colour)


def copies_of(row: Row) -> FactBits:
    """Claim that the code has each peg of a row, somewhere."""
    return sum(copies(colour, row.count(colour)) for colour in set(row) if colour)


def claims_of(row: Row) -> FactBits:
    """Return every claim that is true if the code is this row."""
    return pegs_of(row) | copies_of(row)


def clauses(facts: FactBits) -> int:
    """Count what must be said separately: "red and blue are out" is one thing to read."""
    bounds = {(kind, copies) for kind, _, copies in facts_of(facts & (AT_LEAST | AT_MOST))}
    return len(bounds) + bool(facts & IN_SLOT) + bool(facts & NOT_IN_SLOT)


def placed_row(rules: Rules, known: FactBits) -> Row:
    """Return the pegs that are known to be in their slots, as a row."""
    placed = {slot: colour for _, colour, slot in facts_of(known & IN_SLOT)}
    return tuple(map(placed.get, range(rules.pegs)))


@cache
def every_claim(rules: Rules) -> FactBits:
    """Every claim that this board has slots and colours for."""
    return sum(
        pegs_of((colour,) * rules.pegs) | copies(colour, rules.pegs)
        for colour in range(1, rules.colours + 1)
    )


def fact_of(bit: FactBits) -> Fact:
    """Read one bit."""
    denied, position = divmod(bit.bit_length() - 1, _FIRST_DENIAL)
    colours_before, number = divmod(position, _BITS_A_COLOUR)
    colour = colours_before + 1
    if number < _MOST_SLOTS:
        return Fact("not-in-slot" if denied else "in-slot", colour, number)
    copy = number - _MOST_SLOTS + 1
    return Fact("at-most", colour, copy - 1) if denied else Fact("at-least", colour, copy)


def facts_of(facts: FactBits) -> tuple[Fact, ...]:
    """Read bits, keeping only the tightest of a colour's bounds."""
    looser_lower_bounds = (facts & AT_LEAST) >> 1 & AT_LEAST
    looser_upper_bounds = (facts & AT_MOST) << 1 & AT_MOST
    return tuple(map(fact_of, each(facts & ~looser_lower_bounds & ~looser_upper_bounds)))


def bits_of(rules: Rules, facts: Iterable[Fact]) -> FactBits:
    """Write facts as bits, passing over any that this board has no place for."""
    bits = 0
    for kind, colour, number in facts:
        # "At least 2" claims the second copy, and "at most 2" denies the third.
        index = number - 1 if kind == "at-least" else number
        if 1 <= colour <= rules.colours and 0 <= index < rules.pegs:
            of_copies = kind in ("at-least", "at-most")
            claim = nth_copy(colour, index + 1) if of_copies else in_slot(colour, index)
            bits |= opposite(claim) if kind in ("not-in-slot", "at-most") else claim
    return bits


def rivals_of(facts: FactBits) -> FactBits:
    """Claim every other colour for each slot that these facts fill."""
    rivals = 0
    for peg in each(facts & IN_SLOT):
        rivals |= any_colour_in((peg.bit_length() - 1) % _BITS_A_COLOUR) ^ peg
    return rivals


def with_bookkeeping(rules: Rules, facts: FactBits) -> FactBits:
    """Add what goes without saying.

    A certain peg clears its slot and counts as a copy; a colour with every copy placed is crossed
    off elsewhere; and a colour has no more copies than the rules allow.
    """
    claims, denials = facts & CLAIMS, facts >> _FIRST_DENIAL | rivals_of(facts)
    for start in range(0, _BITS_A_COLOUR * rules.colours, _BITS_A_COLOUR):
        claimed, denied = _bookkeeping_of_a_colour(
            rules.pegs,
            rules.max_copies,
            claims >> start & _ONE_COLOUR,
            denials >> start & _ONE_COLOUR,
        )
        claims |= claimed << start
        denials |= denied << start
    return claims | (denials & every_claim(rules)) << _FIRST_DENIAL


@lru_cache(maxsize=2048)
def _bookkeeping_of_a_colour(pegs: int, cap: int, claimed: int, denied: int) -> tuple[int, int]:
    """Take one colour's 16 claims and 16 denials, and return those that follow."""
    every_slot = _ones(pegs)
    certain_slots, excluded_slots = claimed & every_slot, denied & every_slot
    placed = certain_slots.bit_count()
    least = max(placed, (claimed >> _MOST_SLOTS).bit_length())
    most = min(cap, pegs)
    if denied_copies := denied >> _MOST_SLOTS:
        most = min(most, lowest(denied_copies).bit_length() - 1)
    if most <= placed:
        excluded_slots = every_slot & ~certain_slots | excluded_slots
    copies_beyond_most = _ones(pegs) & ~_ones(most)
    return _ones(least) << _MOST_SLOTS, excluded_slots | copies_beyond_most << _MOST_SLOTS


def _start_of(colour: int) -> int:
    return _BITS_A_COLOUR * (colour - 1)
