"""A count that takes two rows."""

from collections.abc import Sequence

from codebreaker.coach.facts import Fact
from codebreaker.coach.steps import Count
from codebreaker.rules import Row, Rules, Turn
from codebreaker.site.deductions.pegs import pegs_in_words
from codebreaker.words import Words
from codebreaker.words.comparisons import change_of_colours, change_of_slots
from codebreaker.words.facts import numbered


def two_rows_in_words(
    english: Words, rules: Rules, turns: Sequence[Turn], count: Count
) -> list[str]:
    """Say how two rows differ and how their clues do, or what they score between them."""
    (one, one_clue), (other, other_clue) = (turns[index] for index in count.rows)
    rows = {"first": count.rows[0] + 1, "second": count.rows[1] + 1}
    if count.topic == "scored-sum":
        total = sum(one_clue) + sum(other_clue)
        return _sum(english, count, _copies_in(one) | _copies_in(other), total)
    if count.topic == "exact-gap":
        slots = [slot for slot in range(rules.pegs) if one[slot] != other[slot]]
        return [
            change_of_slots(
                english, slots, {**rows, "old": one_clue.exact, "new": other_clue.exact}
            )
        ]
    numbers = {**rows, "old": sum(one_clue), "new": sum(other_clue)}
    lost = pegs_in_words(english, sorted(_copies_in(one) - _copies_in(other)))
    gained = pegs_in_words(english, sorted(_copies_in(other) - _copies_in(one)))
    return [change_of_colours(english, lost, gained, numbers)]


def where_they_differ(
    english: Words, turns: Sequence[Turn], count: Count
) -> tuple[bool, dict[str, object]]:
    """Return whether one row is sure to gain from a gap, and the blanks for both rows' gains."""
    high, low = count.rows if count.certain else reversed(count.rows)
    row = turns[high].row
    own = _copies_in(row) | {Fact("in-slot", peg, slot) for slot, peg in enumerate(row) if peg}
    known = [peg for peg in count.counted if peg in own]
    possible = [peg for peg in count.counted if peg not in own]
    least, most = (
        f"{len(pegs)} ({pegs_in_words(english, pegs)})" if pegs else "0"
        for pegs in (known, possible)
    )
    return bool(known), {"high": high + 1, "low": low + 1, "least": least, "most": most}


def _sum(english: Words, count: Count, played: set[Fact], total: int) -> list[str]:
    shared = [peg for peg in count.counted if peg in played]
    beyond = [peg for peg in count.counted if peg not in played]
    blanks = {"rows": numbered(english, count.rows), "total": total}
    if shared:
        scored = english(
            "Rows {rows} score {total} between them, and only {pegs} can count in both.",
            pegs=pegs_in_words(english, shared),
            **blanks,
        )
    else:
        scored = english(
            "Rows {rows} score {total} between them, and no peg of the code can count in both.",
            **blanks,
        )
    if not beyond:
        return [scored]
    rest = english("On top of those, the code has {pegs}.", pegs=pegs_in_words(english, beyond))
    return [scored, rest]


def _copies_in(row: Row) -> set[Fact]:
    """Name a row's pegs as the first, second… copy of their colours."""
    return {
        Fact("at-least", colour, row[: slot + 1].count(colour))
        for slot, colour in enumerate(row)
        if colour
    }
