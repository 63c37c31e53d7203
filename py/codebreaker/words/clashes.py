"""The count that shows a supposition to be wrong."""

from collections.abc import Sequence

from codebreaker.coach.steps import Count, Step
from codebreaker.rules import Clue, Rules, Turn
from codebreaker.words import Words
from codebreaker.words.comparisons import two_rows_in_words, where_they_differ
from codebreaker.words.facts import numbered, pegs_in_words
from codebreaker.words.game import the_colour


def otherwise(say: Words, rules: Rules, step: Step, clash: Count) -> str:
    """Say in one short sentence which clue, or which rule, the opposite of a fact would break.

    It names the way in which a clue would break only if the opposite alone breaks it that way. With
    a known fact or a count in between, some codes would break it in another way, or not at all.
    """
    rows, numbers = step.rows, numbered(say, step.rows)
    if any(fact.kind != "at-most" or fact.number < rules.max_copies for fact in step.reason.given):
        if not rows:
            return say("Otherwise no code would fit what is already known.")
        return say.plural(
            "Otherwise no code would fit both row {rows} and what is already known.",
            "Otherwise no code would fit both rows {rows} and what is already known.",
            len(rows),
            rows=numbers,
        )
    if len(rows) > 1:
        return say("Otherwise the clues of rows {rows} would contradict each other.", rows=numbers)
    if not rows:
        return say("Otherwise the code could not have exactly {n} pegs.", n=rules.pegs)
    row = rows[0] + 1
    counted_first = step.reason.counting and step.reason.counting.rows
    match None if counted_first else clash.topic, clash.certain:
        case "scored", True:
            return say("Otherwise row {row} would score more than it does.", row=row)
        case ("scored", False) | ("missing", True):
            return say("Otherwise row {row} would score less than it does.", row=row)
        case "exact", True:
            return say("Otherwise row {row} would have more pegs in the right place.", row=row)
        case "exact", False:
            return say("Otherwise row {row} would have fewer pegs in the right place.", row=row)
        case "misplaced", True:
            return say("Otherwise row {row} would have more pegs in the wrong place.", row=row)
    return say("Otherwise the code could not be completed to fit the clue of row {row}.", row=row)


def clash_in_words(say: Words, rules: Rules, turns: Sequence[Turn], clash: Count) -> list[str]:
    """Say in full what would go wrong."""
    if not clash.rows:
        return [_against_rules(say, clash)]
    if len(clash.rows) == 2:
        return [*two_rows_in_words(say, rules, turns, clash), _two_rows(say, rules, turns, clash)]
    clue = turns[clash.rows[0]].clue
    blanks = {"row": clash.rows[0] + 1, "pegs": pegs_in_words(say, clash.counted)}
    blanks |= {"total": sum(clue), "length": rules.pegs}
    return [(_too_many if clash.certain else _too_few)(say, rules, clash, clue, blanks)]


def _too_many(say: Words, rules: Rules, clash: Count, clue: Clue, blanks: dict[str, object]) -> str:
    match clash.topic:
        case "scored":
            return say.plural(
                "But row {row} scores only {n} peg, and would then score more: {pegs}.",
                "But row {row} scores only {n} pegs, and would then score more: {pegs}.",
                sum(clue),
                **blanks,
            )
        case "exact":
            return say.plural(
                "But row {row} has only {n} peg in the right place, and would then have more: "
                "{pegs}.",
                "But row {row} has only {n} pegs in the right place, and would then have more: "
                "{pegs}.",
                clue.exact,
                **blanks,
            )
        case "misplaced" if not clue.misplaced:
            return say(
                "But row {row} has no peg in the wrong place, and would then have some: {pegs}.",
                **blanks,
            )
        case "misplaced":
            return say.plural(
                "But row {row} has only {n} peg in the wrong place, and would then have more: "
                "{pegs}.",
                "But row {row} has only {n} pegs in the wrong place, and would then have more: "
                "{pegs}.",
                clue.misplaced,
                **blanks,
            )
    return say(
        "But row {row} scores {total} out of {length}, which leaves the code room for only {n} "
        "more, not for {pegs}.",
        n=rules.pegs - sum(clue),
        **blanks,
    )


def _too_few(say: Words, rules: Rules, clash: Count, clue: Clue, blanks: dict[str, object]) -> str:
    match clash.topic, bool(clash.counted):
        case "scored", True:
            return say(
                "But row {row} scores {n} pegs, and only {pegs} could then score.",
                n=sum(clue),
                **blanks,
            )
        case "scored", False:
            return say("But row {row} would then score 0 instead of {total}.", **blanks)
        case "exact", True:
            return say(
                "But row {row} has {n} pegs in the right place, and only {pegs} could then be.",
                n=clue.exact,
                **blanks,
            )
        case "exact", False:
            return say(
                "But row {row} would then have no peg in the right place, instead of {n}.",
                n=clue.exact,
                **blanks,
            )
        case _, True:
            return say(
                "But row {row} scores {total} out of {length}, so the code has {n} other pegs, and "
                "nothing but {pegs} would be left for them.",
                n=rules.pegs - sum(clue),
                **blanks,
            )
    return say(
        "But row {row} scores only {total} out of {length}, and no colour would be left for the "
        "rest of the code.",
        **blanks,
    )


def _two_rows(say: Words, rules: Rules, turns: Sequence[Turn], clash: Count) -> str:
    if clash.topic == "scored-sum":
        return say("But that makes more than the code’s {length} pegs.", length=rules.pegs)
    known, blanks = where_they_differ(say, turns, clash)
    if known:
        return say(
            "But where they differ, row {high} would then get at least {least} and row {low} at "
            "most {most}, which does not fit.",
            **blanks,
        )
    return say(
        "But where they differ, row {low} would then get at most {most}, which is too few.",
        **blanks,
    )


def _against_rules(say: Words, clash: Count) -> str:
    if clash.topic == "slot":
        return say("But no colour would then be left for slot {slot}.", slot=clash.subject + 1)
    if clash.topic == "room":
        colour = the_colour(say, clash.subject)
        if clash.certain:
            return say("But {colour} would then appear too many times.", colour=colour)
        return say("But too few slots would then be left for {colour}.", colour=colour)
    pegs = pegs_in_words(say, clash.counted)
    if clash.certain:
        return say("But the code would then have too many pegs: {pegs}.", pegs=pegs)
    if not pegs:
        return say("But no colour would then be left to fill the code.")
    return say("But too few pegs would then be left to fill the code: {pegs}.", pegs=pegs)
