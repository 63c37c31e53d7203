"""The count at the heart of a deduction, when it comes out just right."""

from collections.abc import Sequence

from codebreaker.coach.facts import Fact
from codebreaker.coach.steps import Count
from codebreaker.rules import Row, Rules, Turn
from codebreaker.words import Words
from codebreaker.words.facts import numbered, pegs_in_words, the_colour


def count_in_words(say: Words, rules: Rules, turns: Sequence[Turn], count: Count) -> str:
    """Say what was counted, and that it leaves no choice."""
    if not count.rows:
        return _by_rules(say, count)
    if len(count.rows) == 2:
        compared = two_rows_in_words(say, rules, turns, count)
        if count.topic == "scored-sum":
            length = say("The code has only {length} pegs.", length=rules.pegs)
            return f"{compared} {length}"
        known, sides = where_they_differ(say, turns, count)
        if not known:
            return compared
        fit = say(
            "Where they differ, row {high} gets at least {least} and row {low} at most {most}, "
            "which only just fits.",
            **sides,
        )
        return f"{compared} {fit}"
    n, pegs = len(count.counted), pegs_in_words(say, count.counted)
    blanks = {"row": count.rows[0] + 1, "pegs": pegs}
    blanks |= {"total": sum(turns[count.rows[0]].clue), "length": rules.pegs}
    match count.topic, count.certain:
        case "scored", True:
            return say.plural(
                "Row {row} scores only {n} peg, already accounted for by {pegs}.",
                "Row {row} scores only {n} pegs, already accounted for by {pegs}.",
                n,
                **blanks,
            )
        case "scored", False:
            return say.plural(
                "Row {row} scores {n} peg, which can only be {pegs}.",
                "Row {row} scores {n} pegs, which can only be {pegs}.",
                n,
                **blanks,
            )
        case "exact", True:
            return say.plural(
                "Row {row} has only {n} peg in the right place, already accounted for by {pegs}.",
                "Row {row} has only {n} pegs in the right place, already accounted for by {pegs}.",
                n,
                **blanks,
            )
        case "exact", False:
            return say.plural(
                "Row {row} has {n} peg in the right place, which can only be {pegs}.",
                "Row {row} has {n} pegs in the right place, which can only be {pegs}.",
                n,
                **blanks,
            )
        case "misplaced", _ if not n:
            return say(
                "Row {row} has no peg in the wrong place: each is in place or scores nothing.",
                **blanks,
            )
        case "misplaced", _:
            return say.plural(
                "Row {row} has only {n} peg in the wrong place, which must be {pegs}: each other "
                "peg is in place or scores nothing.",
                "Row {row} has only {n} pegs in the wrong place, which must be {pegs}: each other "
                "peg is in place or scores nothing.",
                n,
                **blanks,
            )
        case "missing", True:
            return say.plural(
                "Row {row} scores {total} out of {length}, so the code has just {n} other peg, "
                "already accounted for by {pegs}.",
                "Row {row} scores {total} out of {length}, so the code has just {n} other pegs, "
                "already accounted for by {pegs}.",
                n,
                **blanks,
            )
    return say.plural(
        "Row {row} scores {total} out of {length}, so the code has {n} other peg, which can only "
        "be {pegs}.",
        "Row {row} scores {total} out of {length}, so the code has {n} other pegs, which can only "
        "be {pegs}.",
        n,
        **blanks,
    )


def _by_rules(say: Words, count: Count) -> str:
    if count.topic == "slot":
        colour = the_colour(say, count.counted[0].colour)
        return say(
            "Every colour but {colour} is ruled out of slot {slot}.",
            colour=colour,
            slot=count.subject + 1,
        )
    if count.topic == "room":
        slots = [peg.number for peg in count.counted if peg.kind == "in-slot"]
        name, numbers = the_colour(say, count.subject), numbered(say, slots)
        return say.plural(
            "The code has {colour}, and only slot {slots} is left for it.",
            "The code has {colour} {n} times, and only slots {slots} are left for it.",
            len(slots),
            colour=name,
            slots=numbers,
        )
    pegs = pegs_in_words(say, count.counted)
    if count.certain:
        return say("The code is already full with {pegs}.", pegs=pegs)
    return say("Nothing is left to fill the code but {pegs}.", pegs=pegs)


def two_rows_in_words(say: Words, rules: Rules, turns: Sequence[Turn], count: Count) -> str:
    """Say how two rows differ and how their clues do, or what they score between them."""
    (one, one_clue), (other, other_clue) = (turns[index] for index in count.rows)
    rows = {"first": count.rows[0] + 1, "second": count.rows[1] + 1}
    if count.topic == "scored-sum":
        total = sum(one_clue) + sum(other_clue)
        return _sum(say, count, _copies_in(one) | _copies_in(other), total)
    if count.topic == "exact-gap":
        slots = [slot for slot in range(rules.pegs) if one[slot] != other[slot]]
        numbers = numbered(say, slots)
        change = say.plural(
            "From row {first} to row {second}, only slot {slots} changes.",
            "From row {first} to row {second}, only slots {slots} change.",
            len(slots),
            slots=numbers,
            **rows,
        )
        old, new = one_clue.exact, other_clue.exact
        if old == new:
            effect = say("The number of pegs in the right place stays at {old}.", old=old)
        else:
            effect = say(
                "The number of pegs in the right place goes from {old} to {new}.", old=old, new=new
            )
        return f"{change} {effect}"
    old, new = sum(one_clue), sum(other_clue)
    if old == new:
        effect = say("The number of pegs that score stays at {old}.", old=old)
    else:
        effect = say("The number of pegs that score goes from {old} to {new}.", old=old, new=new)
    return f"{_change_of_colours(say, one, other, rows)} {effect}"


def where_they_differ(
    say: Words, turns: Sequence[Turn], count: Count
) -> tuple[bool, dict[str, object]]:
    """Return whether one row is sure to gain from a gap, and the blanks for both rows' gains."""
    high, low = count.rows if count.certain else reversed(count.rows)
    row = turns[high].row
    own = _copies_in(row) | {Fact("in-slot", peg, slot) for slot, peg in enumerate(row) if peg}
    known = [peg for peg in count.counted if peg in own]
    possible = [peg for peg in count.counted if peg not in own]
    least, most = (
        f"{len(pegs)} ({pegs_in_words(say, pegs)})" if pegs else "0" for pegs in (known, possible)
    )
    return bool(known), {"high": high + 1, "low": low + 1, "least": least, "most": most}


def _change_of_colours(say: Words, one: Row, other: Row, rows: dict[str, int]) -> str:
    lost = pegs_in_words(say, sorted(_copies_in(one) - _copies_in(other)))
    gained = pegs_in_words(say, sorted(_copies_in(other) - _copies_in(one)))
    if not lost:
        return say("Row {second} has the colours of row {first}, plus {pegs}.", pegs=gained, **rows)
    if not gained:
        return say("Row {second} has the colours of row {first}, less {pegs}.", pegs=lost, **rows)
    return say(
        "Row {second} has the colours of row {first}, with {gained} instead of {lost}.",
        gained=gained,
        lost=lost,
        **rows,
    )


def _sum(say: Words, count: Count, played: set[Fact], total: int) -> str:
    shared = [peg for peg in count.counted if peg in played]
    beyond = [peg for peg in count.counted if peg not in played]
    blanks = {"rows": numbered(say, count.rows), "total": total}
    if shared:
        scored = say(
            "Rows {rows} score {total} between them, and only {pegs} can count in both.",
            pegs=pegs_in_words(say, shared),
            **blanks,
        )
    else:
        scored = say(
            "Rows {rows} score {total} between them, and no peg of the code can count in both.",
            **blanks,
        )
    if not beyond:
        return scored
    rest = say("On top of those, the code has {pegs}.", pegs=pegs_in_words(say, beyond))
    return f"{scored} {rest}"


def _copies_in(row: Row) -> set[Fact]:
    """Name a row's pegs as the first, second… copy of their colours."""
    return {
        Fact("at-least", colour, row[: slot + 1].count(colour))
        for slot, colour in enumerate(row)
        if colour
    }
