"""Facts, and lists of colours and pegs, in the text of `words.rich`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from codebreaker.coach.factbits import FactBits, each, fact_of
from codebreaker.coach.facts import Fact
from codebreaker.words import Words, rich
from codebreaker.words.game import listed


def numbered(say: Words, indexes: Iterable[int]) -> str:
    """List rows or slots, counted from 1."""
    return listed(say, [index + 1 for index in indexes])


def spelt(say: Words, number: int) -> str:
    """Spell a number of pegs, so that it is not taken for a peg's digit."""
    # Translators: how many pegs, from 0 to 8.
    numbers = say("none, one, two, three, four, five, six, seven, eight").split(", ")
    return numbers[number] if number < len(numbers) else str(number)


def pegs_in_slots(say: Words, pegs: Sequence[Fact]) -> str:
    """Write "red in slot 1 and blue in slot 3"."""
    return listed(
        say,
        [
            say("{colour} in slot {slot}", colour=rich.peg(peg.colour), slot=peg.number + 1)
            for peg in sorted(pegs, key=lambda peg: peg.number)
        ],
    )


def copies_in_words(say: Words, copies: FactBits) -> str:
    """Write "red, blue and a second blue", so that no two of them read alike."""
    facts = [fact_of(copy) for copy in each(copies)]
    if all(fact.number == 1 for fact in facts):
        return rich.pegs(fact.colour for fact in facts)
    return listed(
        say, [rich.member_in_words(say, rich.peg(c), n, in_slot=False) for _, c, n in facts]
    )


def joined(say: Words, statements: Iterable[str]) -> str:
    """Join statements, each a whole sentence but for its capital and full stop."""
    return reduce(lambda one, other: say("{one}, and {other}", one=one, other=other), statements)


def stated(say: Words, facts: Iterable[Fact]) -> str:
    """State some facts as one sentence, without a capital or a full stop."""
    return joined(say, statements(say, facts))


def statements(say: Words, facts: Iterable[Fact]) -> list[str]:
    """State facts in as few clauses as will hold them."""
    facts = sorted(set(facts))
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
        state(say, len(colours), rich.pegs(colours), copies)
        for state, bounds in ((_at_least, least), (_exactly, exactly), (_at_most, most))
        for copies, colours in grouped((n, colour) for colour, n in bounds.items()).items()
    ]
    if len(placed) == 1:
        colour, slot = rich.peg(placed[0].colour), placed[0].number + 1
        said.append(say("{colour} is in slot {slot}", colour=colour, slot=slot))
    elif placed:
        said.append(say("the code has {pegs}", pegs=pegs_in_slots(say, placed)))
    return [*said, *_ruled_out(say, out)]


def _at_least(say: Words, n: int, colours: str, copies: int) -> str:
    if copies == 1:
        return say.plural("{colours} is in", "{colours} are in", n, colours=colours)
    return say.plural(
        "{colours} is in at least {times}",
        "{colours} are each in at least {times}",
        n,
        colours=colours,
        times=times(say, copies),
    )


def _exactly(say: Words, n: int, colours: str, copies: int) -> str:
    return say.plural(
        "{colours} is in just {times}",
        "{colours} are each in just {times}",
        n,
        colours=colours,
        times=times(say, copies),
    )


def _at_most(say: Words, n: int, colours: str, copies: int) -> str:
    if not copies:
        return say.plural("{colours} is out", "{colours} are out", n, colours=colours)
    return say.plural(
        "{colours} is in at most {times}",
        "{colours} are each in at most {times}",
        n,
        colours=colours,
        times=times(say, copies),
    )


def times(say: Words, n: int) -> str:
    """Write "once", "twice" or "3 times"."""
    return say("once") if n == 1 else say("twice") if n == 2 else say("{n} times", n=n)


def _ruled_out(say: Words, facts: Sequence[Fact]) -> Iterator[str]:
    alone = []
    for colour, slots in grouped((fact.colour, fact.number) for fact in facts).items():
        if len(slots) == 1:
            alone.append(Fact("not-in-slot", colour, slots[0]))
        else:
            yield say(
                "{colour} is ruled out of slots {slots}",
                colour=rich.peg(colour),
                slots=numbered(say, slots),
            )
    if len({fact.number for fact in alone}) == 1:
        colours = rich.pegs([fact.colour for fact in alone])
        yield say.plural(
            "{colours} is not in slot {slot}",
            "{colours} are not in slot {slot}",
            len(alone),
            colours=colours,
            slot=alone[0].number + 1,
        )
    elif alone:
        yield say("{pegs} are ruled out", pegs=pegs_in_slots(say, alone))


def grouped(pairs: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    """Gather the values of each key, in order."""
    groups: dict[int, list[int]] = {}
    for key, value in sorted(pairs):
        groups.setdefault(key, []).append(value)
    return groups
