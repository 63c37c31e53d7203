"""Facts, and lists of colours and pegs, in words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce

from codebreaker.coach.facts import Fact
from codebreaker.words import Words
from codebreaker.words.game import listed, the_colour

Naming = Callable[[Sequence[int]], str]
"""Writes a list of colours. Where one may be given, `rich.pegs` shows them as pegs."""


def numbered(say: Words, indexes: Iterable[int]) -> str:
    """List rows or slots, counted from 1."""
    return listed(say, [index + 1 for index in indexes])


def pegs_in_slots(say: Words, pegs: Sequence[Fact], name: Naming) -> str:
    """Write "red in slot 1 and blue in slot 3"."""
    return listed(
        say,
        [
            say("{colour} in slot {slot}", colour=name([peg.colour]), slot=peg.number + 1)
            for peg in sorted(pegs, key=lambda peg: peg.number)
        ],
    )


def by_name(say: Words) -> Naming:
    """Write colours by their names."""
    return lambda colours: listed(say, [the_colour(say, colour) for colour in colours])


def joined(say: Words, statements: Iterable[str]) -> str:
    """Join statements, each a whole sentence but for its capital and full stop."""
    return reduce(lambda one, other: say("{one}; {other}", one=one, other=other), statements)


def statements(say: Words, facts: Iterable[Fact], name: Naming | None = None) -> list[str]:
    """State facts in as few sentences as will hold them, without capitals or full stops."""
    facts, name = sorted(set(facts)), name or by_name(say)
    least = {colour: n for kind, colour, n in facts if kind == "at-least" and n}
    most = {colour: n for kind, colour, n in reversed(facts) if kind == "at-most"}
    placed = [fact for fact in facts if fact.kind == "in-slot"]
    taken = {fact.number: fact.colour for fact in placed}
    out = [
        fact
        for fact in facts
        if fact.kind == "not-in-slot"
        and most.get(fact.colour) != 0
        and taken.get(fact.number, fact.colour) == fact.colour
    ]
    exactly = {colour: n for colour, n in least.items() if most.get(colour) == n}
    least = {
        colour: n
        for colour, n in least.items()
        if colour not in exactly and n > [*taken.values()].count(colour)
    }
    most = {colour: n for colour, n in most.items() if colour not in exactly}
    said = [
        state(say, len(colours), name(colours), copies)
        for state, bounds in ((_at_least, least), (_exactly, exactly), (_at_most, most))
        for copies, colours in grouped((n, colour) for colour, n in bounds.items()).items()
    ]
    if len(placed) == 1:
        colour, slot = name([placed[0].colour]), placed[0].number + 1
        said.append(say("{colour} is in slot {slot}", colour=colour, slot=slot))
    elif placed:
        said.append(say("the code has {pegs}", pegs=pegs_in_slots(say, placed, name)))
    return [*said, *_ruled_out(say, out, name)]


def _at_least(say: Words, n: int, colours: str, copies: int) -> str:
    if copies == 1:
        return say.plural(
            "{colours} is in the code", "{colours} are in the code", n, colours=colours
        )
    return say.plural(
        "{colours} appears at least {times}",
        "{colours} each appear at least {times}",
        n,
        colours=colours,
        times=times(say, copies),
    )


def _exactly(say: Words, n: int, colours: str, copies: int) -> str:
    return say.plural(
        "{colours} appears exactly {times}",
        "{colours} each appear exactly {times}",
        n,
        colours=colours,
        times=times(say, copies),
    )


def _at_most(say: Words, n: int, colours: str, copies: int) -> str:
    if not copies:
        return say.plural(
            "{colours} is not in the code", "{colours} are not in the code", n, colours=colours
        )
    return say.plural(
        "{colours} appears at most {times}",
        "{colours} each appear at most {times}",
        n,
        colours=colours,
        times=times(say, copies),
    )


def times(say: Words, n: int) -> str:
    """Write "once", "twice" or "3 times"."""
    return say("once") if n == 1 else say("twice") if n == 2 else say("{n} times", n=n)


def _ruled_out(say: Words, facts: Sequence[Fact], name: Naming) -> Iterator[str]:
    alone = []
    for colour, slots in grouped((fact.colour, fact.number) for fact in facts).items():
        if len(slots) == 1:
            alone.append(Fact("not-in-slot", colour, slots[0]))
        else:
            yield say(
                "{colour} is ruled out of slots {slots}",
                colour=name([colour]),
                slots=numbered(say, slots),
            )
    if len({fact.number for fact in alone}) == 1:
        colours = name([fact.colour for fact in alone])
        yield say.plural(
            "{colours} is not in slot {slot}",
            "{colours} are not in slot {slot}",
            len(alone),
            colours=colours,
            slot=alone[0].number + 1,
        )
    elif alone:
        yield say("{pegs} are ruled out", pegs=pegs_in_slots(say, alone, name))


def grouped(pairs: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    """Gather the values of each key, in order."""
    groups: dict[int, list[int]] = {}
    for key, value in sorted(pairs):
        groups.setdefault(key, []).append(value)
    return groups
