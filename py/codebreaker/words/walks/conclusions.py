"""What a step shows, and the lists of pegs that its sentences share."""

from collections.abc import Iterable
from itertools import starmap

from codebreaker.coach.walks.knowledge import Knowledge, bit, first_copies, members, union
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.rules import Row
from codebreaker.words import Words
from codebreaker.words.facts import numbered
from codebreaker.words.game import listed
from codebreaker.words.rich import peg, pegs, whole_row

_PLACES_NAMED = 2
_KNOWN_NAMED = 3


def colours_in(mask: int) -> list[int]:
    """The colour of each copy or place."""
    return [colour for colour, _ in members(mask)]


def next_copies(copies: int) -> int:
    """The first of these copies in each colour."""
    return union(starmap(bit, dict(reversed(members(copies))).items()))


def by_slot(places: int) -> list[tuple[int, int]]:
    """The colour and the slot of each place, from left to right."""
    return sorted(members(places), key=lambda place: place[1])


def placed_pegs(places: int) -> str:
    """Draw the pegs of some places, from left to right."""
    return pegs(colour for colour, _ in by_slot(places))


def slots_of(say: Words, places: int) -> str:
    """List the slots of some places."""
    return numbered(say, [slot for _, slot in by_slot(places)])


def either(say: Words, options: Iterable[str]) -> str:
    """Write "a, b or c"."""
    *others, last = options
    return say("{others} or {last}", others=", ".join(others), last=last) if others else last


def any_colour(say: Words, colours: Iterable[int]) -> str:
    """Write "red, blue or green", with each colour once."""
    return either(say, map(peg, dict.fromkeys(colours)))


def _in_order(copies: int, row: Row) -> list[int]:
    return sorted(colours_in(copies), key=lambda colour: (*row, colour).index(colour))


def _further(say: Words, colour: int, count: int) -> str:
    return say.plural("another {peg}", "{n} more {peg}", count, peg=peg(colour))


def copies_in_words(say: Words, copies: int, row: Row = ()) -> str:
    """Draw some copies, in a row's order. One without its colour's first copy is "another"."""
    colours = _in_order(copies, row)
    firsts = [colour for colour in colours if copies & bit(colour, 0)]
    further = [
        _further(say, colour, colours.count(colour))
        for colour in dict.fromkeys(colours)
        if colour not in firsts
    ]
    return listed(say, [*map(peg, firsts), *further]) if further else pegs(firsts)


def known_in_words(say: Words, copies: int) -> str:
    """Draw the copies that are known to be in, unless they are too many to list."""
    is_few = copies.bit_count() <= _KNOWN_NAMED
    return copies_in_words(say, copies) if is_few else say("what we have")


def some_copies(say: Words, need: int, copies: int, row: Row = ()) -> str:
    """Write "2 of red, blue and green", or for just one, "red or another blue"."""
    if need > 1:
        return say("{need} of {pegs}", need=need, pegs=copies_in_words(say, copies, row))
    colours = _in_order(next_copies(copies), row)
    firsts = [colour for colour in colours if copies & bit(colour, 0)]
    further = [_further(say, colour, 1) for colour in colours if colour not in firsts]
    return either(say, [*map(peg, firsts), *further])


def conclusion(say: Words, step: WalkStep, reason: Reason) -> str:
    """State what a must shows."""
    has, lacks, here, not_here = reason.shows
    if reason.kind == "shared":
        first, second, left = reason.numbers
        return say.plural(
            "So just one of {pegs} is in.",
            "So just {n} of {pegs} are in.",
            first + second - left,
            pegs=copies_in_words(say, reason.cited),
        )
    if all(step.draft) and (here == step.after.here or reason.kind == "few-ways"):
        return say("So the row is {row}.", row=whole_row(step.draft))
    if reason.kind == "exact-needs-all" and here == reason.cited and here.bit_count() > 1:
        return say("So they keep their slots.")
    if reason.kind == "exact-needs-all" and here.bit_count() > _PLACES_NAMED:
        doubled = dict.fromkeys(colours_in(reason.cited & ~here))
        return say("So all but {pegs} keep their slots.", pegs=pegs(doubled))
    clauses = [_are_in(say, step.before, has)] if has else []
    if here.bit_count() > 1 and len(set(colours_in(here))) == 1:
        blanks = {"peg": peg(colours_in(here)[0]), "slots": slots_of(say, here)}
        clauses.append(say("{peg} goes in slots {slots}", **blanks))
    elif here:
        clauses.append(
            say.plural(
                "{pegs} goes in slot {slots}",
                "{pegs} go in slots {slots}",
                here.bit_count(),
                pegs=placed_pegs(here),
                slots=slots_of(say, here),
            )
        )
    clauses += are_out(say, lacks) + _not_here(say, step, not_here)
    return say("So {conclusion}.", conclusion=joined(say, clauses))


def joined(say: Words, clauses: list[str]) -> str:
    """Join clauses, which may hold lists of their own."""
    *others, last = clauses
    return say("{first}, and {last}", first=", ".join(others), last=last) if others else last


def _are_in(say: Words, known: Knowledge, has: int) -> str:
    shown = colours_in(has)
    colours = [colour for colour in colours_in(known.has | has) if colour in shown]
    if len(colours) == 2 and colours[0] == colours[1]:
        return say("{peg} is in twice", peg=peg(colours[0]))
    if len(colours) > len(set(colours)):
        return say("the code has {pegs}", pegs=pegs(colours))
    return say.plural("{pegs} is in", "{pegs} are in", len(colours), pegs=pegs(colours))


def are_out(say: Words, lacks: int) -> list[str]:
    """Say which colours are out, and which have no further copy."""
    colours = list(dict.fromkeys(colours_in(lacks)))
    out = [colour for colour in colours if lacks & first_copies(colour, 1)]
    done = [colour for colour in colours if colour not in out]
    clauses = []
    if out:
        clauses.append(say.plural("{pegs} is out", "{pegs} are out", len(out), pegs=pegs(out)))
    if done:
        clauses.append(say("there is no more {pegs}", pegs=any_colour(say, done)))
    return clauses


def _not_here(say: Words, step: WalkStep, places: int) -> list[str]:
    reason, *sequels = step.reasons
    colours, slots = colours_in(places), [slot + 1 for _, slot in by_slot(places)]
    if len(colours) == 2 and colours[0] == colours[1]:
        blanks = {"peg": peg(colours[0]), "first": slots[0], "second": slots[1]}
        return [say("{peg} is in neither slot {first} nor slot {second}", **blanks)]
    if len(colours) <= _PLACES_NAMED - len(sequels):
        return [
            say("{peg} is not in slot {slot}", peg=peg(colour), slot=slot + 1)
            for colour, slot in by_slot(places)
        ]
    is_one_row = len(reason.rows) == 1 or reason.kind == "exact-contained"
    if reason.cited and is_one_row:
        return [say("its other pegs are not in place")]
    if reason.cited:
        return [say("their other pegs are not in place")]
    if is_one_row:
        return [say("no colour goes where that row has it")]
    return [say("no colour goes where either row has it")]
