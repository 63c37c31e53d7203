"""The pegs that a count lists."""

from collections.abc import Sequence

from codebreaker.coach.facts import Fact
from codebreaker.words import Words
from codebreaker.words.facts import by_name, grouped, pegs_in_slots
from codebreaker.words.game import listed, peg_name, the_colour


def pegs_in_words(english: Words, pegs: Sequence[Fact]) -> str:
    """List pegs that are named by their slots, or as the first, second… copy of their colours."""
    if pegs and pegs[0].kind != "at-least":
        return pegs_in_slots(english, pegs, by_name(english))
    items = []
    by_colour = grouped((peg.colour, peg.number) for peg in pegs)
    # Multiples go last, lest "twice red and blue" be read as two of each.
    for colour, numbers in sorted(by_colour.items(), key=lambda item: len(item[1])):
        if numbers[0] > 1:
            items += [_further_copy(english, colour, number) for number in numbers]
        elif len(numbers) == 1:
            items.append(the_colour(english, colour))
        else:
            name = the_colour(english, colour)
            items.append(english("{n} {colour} pegs", colour=name, n=len(numbers)))
    return listed(english, items)


def _further_copy(english: Words, colour: int, number: int) -> str:
    name = peg_name(english, colour)
    if number == 2:
        return english("a second {colour}", colour=name)
    if number == 3:
        return english("a third {colour}", colour=name)
    return english("a {n}th {colour}", colour=name, n=number)
