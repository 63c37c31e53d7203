"""The count that shows a supposition to be wrong."""

from collections.abc import Sequence

from codebreaker.coach.steps import Count
from codebreaker.rules import Clue, Rules, Turn
from codebreaker.site.deductions.pegs import pegs_in_words
from codebreaker.site.deductions.two_rows import two_rows_in_words, where_they_differ
from codebreaker.words import Words
from codebreaker.words.game import the_colour


def clash_in_words(english: Words, rules: Rules, turns: Sequence[Turn], clash: Count) -> list[str]:
    """Say in full what would go wrong."""
    if not clash.rows:
        return [_against_rules(english, clash)]
    if len(clash.rows) == 2:
        return [
            *two_rows_in_words(english, rules, turns, clash),
            _two_rows(english, rules, turns, clash),
        ]
    clue = turns[clash.rows[0]].clue
    blanks = {"row": clash.rows[0] + 1, "pegs": pegs_in_words(english, clash.counted)}
    blanks |= {"total": sum(clue), "length": rules.pegs}
    return [(_too_many if clash.certain else _too_few)(english, rules, clash, clue, blanks)]


def _too_many(
    english: Words, rules: Rules, clash: Count, clue: Clue, blanks: dict[str, object]
) -> str:
    match clash.topic:
        case "scored":
            return english.plural(
                "But row {row} scores only {n} peg, and would then score more: {pegs}.",
                "But row {row} scores only {n} pegs, and would then score more: {pegs}.",
                sum(clue),
                **blanks,
            )
        case "exact":
            return english.plural(
                "But row {row} has only {n} peg in the right place, and would then have more: "
                "{pegs}.",
                "But row {row} has only {n} pegs in the right place, and would then have more: "
                "{pegs}.",
                clue.exact,
                **blanks,
            )
        case "misplaced" if not clue.misplaced:
            return english(
                "But row {row} has no peg in the wrong place, and would then have some: {pegs}.",
                **blanks,
            )
        case "misplaced":
            return english.plural(
                "But row {row} has only {n} peg in the wrong place, and would then have more: "
                "{pegs}.",
                "But row {row} has only {n} pegs in the wrong place, and would then have more: "
                "{pegs}.",
                clue.misplaced,
                **blanks,
            )
    return english(
        "But row {row} scores {total} out of {length}, which leaves the code room for only {n} "
        "more, not for {pegs}.",
        n=rules.pegs - sum(clue),
        **blanks,
    )


def _too_few(
    english: Words, rules: Rules, clash: Count, clue: Clue, blanks: dict[str, object]
) -> str:
    match clash.topic, bool(clash.counted):
        case "scored", True:
            return english(
                "But row {row} scores {n} pegs, and only {pegs} could then score.",
                n=sum(clue),
                **blanks,
            )
        case "scored", False:
            return english("But row {row} would then score 0 instead of {total}.", **blanks)
        case "exact", True:
            return english(
                "But row {row} has {n} pegs in the right place, and only {pegs} could then be.",
                n=clue.exact,
                **blanks,
            )
        case "exact", False:
            return english(
                "But row {row} would then have no peg in the right place, instead of {n}.",
                n=clue.exact,
                **blanks,
            )
        case _, True:
            return english(
                "But row {row} scores {total} out of {length}, so the code has {n} other pegs, and "
                "nothing but {pegs} would be left for them.",
                n=rules.pegs - sum(clue),
                **blanks,
            )
    return english(
        "But row {row} scores only {total} out of {length}, and no colour would be left for the "
        "rest of the code.",
        **blanks,
    )


def _two_rows(english: Words, rules: Rules, turns: Sequence[Turn], clash: Count) -> str:
    if clash.topic == "scored-sum":
        return english("But that makes more than the code’s {length} pegs.", length=rules.pegs)
    known, blanks = where_they_differ(english, turns, clash)
    if known:
        return english(
            "But where they differ, row {high} would then get at least {least} and row {low} at "
            "most {most}, which does not fit.",
            **blanks,
        )
    return english(
        "But where they differ, row {low} would then get at most {most}, which is too few.",
        **blanks,
    )


def _against_rules(english: Words, clash: Count) -> str:
    if clash.topic == "slot":
        return english("But no colour would then be left for slot {slot}.", slot=clash.subject + 1)
    if clash.topic == "room":
        colour = the_colour(english, clash.subject)
        if clash.certain:
            return english("But {colour} would then appear too many times.", colour=colour)
        return english("But too few slots would then be left for {colour}.", colour=colour)
    pegs = pegs_in_words(english, clash.counted)
    if clash.certain:
        return english("But the code would then have too many pegs: {pegs}.", pegs=pegs)
    if not pegs:
        return english("But no colour would then be left to fill the code.")
    return english("But too few pegs would then be left to fill the code: {pegs}.", pegs=pegs)
