"""The count at the heart of a deduction, when it comes out just right."""

from collections.abc import Sequence

from codebreaker.coach.steps import Count
from codebreaker.rules import Rules, Turn
from codebreaker.site.deductions.pegs import pegs_in_words
from codebreaker.site.deductions.two_rows import two_rows_in_words, where_they_differ
from codebreaker.words import Words
from codebreaker.words.facts import numbered
from codebreaker.words.game import the_colour


def count_in_words(english: Words, rules: Rules, turns: Sequence[Turn], count: Count) -> list[str]:
    """Say what was counted, and that it leaves no choice. The first sentence is the gist."""
    if len(count.rows) < 2:
        return [_one_row(english, rules, turns, count) if count.rows else _by_rules(english, count)]
    compared = two_rows_in_words(english, rules, turns, count)
    if count.topic == "scored-sum":
        return [*compared, english("The code has only {length} pegs.", length=rules.pegs)]
    known, sides = where_they_differ(english, turns, count)
    fit = english(
        "Where they differ, row {high} gets at least {least} and row {low} at most {most}, "
        "which only just fits.",
        **sides,
    )
    return [*compared, fit] if known else compared


def _one_row(english: Words, rules: Rules, turns: Sequence[Turn], count: Count) -> str:
    n, pegs = len(count.counted), pegs_in_words(english, count.counted)
    blanks = {"row": count.rows[0] + 1, "pegs": pegs}
    blanks |= {"total": sum(turns[count.rows[0]].clue), "length": rules.pegs}
    match count.topic, count.certain:
        case "scored", True:
            return english.plural(
                "Row {row} scores only {n} peg, already accounted for by {pegs}.",
                "Row {row} scores only {n} pegs, already accounted for by {pegs}.",
                n,
                **blanks,
            )
        case "scored", False:
            return english.plural(
                "Row {row} scores {n} peg, which can only be {pegs}.",
                "Row {row} scores {n} pegs, which can only be {pegs}.",
                n,
                **blanks,
            )
        case "exact", True:
            return english.plural(
                "Row {row} has only {n} peg in the right place, already accounted for by {pegs}.",
                "Row {row} has only {n} pegs in the right place, already accounted for by {pegs}.",
                n,
                **blanks,
            )
        case "exact", False:
            return english.plural(
                "Row {row} has {n} peg in the right place, which can only be {pegs}.",
                "Row {row} has {n} pegs in the right place, which can only be {pegs}.",
                n,
                **blanks,
            )
        case "misplaced", _ if not n:
            return english(
                "Row {row} has no peg in the wrong place: each is in place or scores nothing.",
                **blanks,
            )
        case "misplaced", _:
            return english.plural(
                "Row {row} has only {n} peg in the wrong place, which must be {pegs}: each other "
                "peg is in place or scores nothing.",
                "Row {row} has only {n} pegs in the wrong place, which must be {pegs}: each other "
                "peg is in place or scores nothing.",
                n,
                **blanks,
            )
        case "missing", True:
            return english.plural(
                "Row {row} scores {total} out of {length}, so the code has just {n} other peg, "
                "already accounted for by {pegs}.",
                "Row {row} scores {total} out of {length}, so the code has just {n} other pegs, "
                "already accounted for by {pegs}.",
                n,
                **blanks,
            )
    return english.plural(
        "Row {row} scores {total} out of {length}, so the code has {n} other peg, which can only "
        "be {pegs}.",
        "Row {row} scores {total} out of {length}, so the code has {n} other pegs, which can only "
        "be {pegs}.",
        n,
        **blanks,
    )


def _by_rules(english: Words, count: Count) -> str:
    if count.topic == "slot":
        colour = the_colour(english, count.counted[0].colour)
        return english(
            "Every colour but {colour} is ruled out of slot {slot}.",
            colour=colour,
            slot=count.subject + 1,
        )
    if count.topic == "room":
        slots = [peg.number for peg in count.counted if peg.kind == "in-slot"]
        name, numbers = the_colour(english, count.subject), numbered(english, slots)
        return english.plural(
            "The code has {colour}, and only slot {slots} is left for it.",
            "The code has {colour} {n} times, and only slots {slots} are left for it.",
            len(slots),
            colour=name,
            slots=numbers,
        )
    pegs = pegs_in_words(english, count.counted)
    if count.certain:
        return english("The code is already full with {pegs}.", pegs=pegs)
    return english("Nothing is left to fill the code but {pegs}.", pegs=pegs)
