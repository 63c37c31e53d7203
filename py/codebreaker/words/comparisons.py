"""What two rows say between them, in words."""

from collections.abc import Sequence

from codebreaker.coach.facts import Fact
from codebreaker.coach.steps import Count
from codebreaker.rules import Row, Rules, Turn
from codebreaker.words import Words
from codebreaker.words.facts import numbered, pegs_in_words


def two_rows_in_words(say: Words, rules: Rules, turns: Sequence[Turn], count: Count) -> list[str]:
    """Say how two rows differ and how their clues do, or what they score between them."""
    (one, one_clue), (other, other_clue) = (turns[index] for index in count.rows)
    rows = {"first": count.rows[0] + 1, "second": count.rows[1] + 1}
    if count.topic == "scored-sum":
        total = sum(one_clue) + sum(other_clue)
        return _sum(say, count, _copies_in(one) | _copies_in(other), total)
    if count.topic == "exact-gap":
        slots = [slot for slot in range(rules.pegs) if one[slot] != other[slot]]
        return [
            change_of_slots(say, slots, {**rows, "old": one_clue.exact, "new": other_clue.exact})
        ]
    numbers = {**rows, "old": sum(one_clue), "new": sum(other_clue)}
    lost = pegs_in_words(say, sorted(_copies_in(one) - _copies_in(other)))
    gained = pegs_in_words(say, sorted(_copies_in(other) - _copies_in(one)))
    return [change_of_colours(say, lost, gained, numbers)]


def change_of_colours(say: Words, lost: str, gained: str, numbers: dict[str, int]) -> str:
    """Say what row `second` changes of row `first`, and that it scores `new` against `old`."""
    describe = _same_score if numbers["old"] == numbers["new"] else _other_score
    return describe(say, {**numbers, "lost": lost, "gained": gained})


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


def change_of_slots(say: Words, slots: list[int], numbers: dict[str, int]) -> str:
    """Say that rows `first` and `second` differ in these slots, with `old` and `new` in place."""
    blanks = {**numbers, "slots": numbered(say, slots)}
    if numbers["old"] == numbers["new"]:
        return say.plural(
            "Rows {first} and {second} differ only in slot {slots}, and have as many pegs in the "
            "right place.",
            "Rows {first} and {second} differ only in slots {slots}, and have as many pegs in the "
            "right place.",
            len(slots),
            **blanks,
        )
    return say.plural(
        "Row {second} differs from row {first} only in slot {slots}, and has {new} in the right "
        "place against {old}.",
        "Row {second} differs from row {first} only in slots {slots}, and has {new} in the right "
        "place against {old}.",
        len(slots),
        **blanks,
    )


def _same_score(say: Words, blanks: dict[str, object]) -> str:
    if not blanks["lost"]:
        return say(
            "Row {second} adds {gained} to the colours of row {first}, and scores the same.",
            **blanks,
        )
    if not blanks["gained"]:
        return say(
            "Row {second} drops {lost} from the colours of row {first}, and scores the same.",
            **blanks,
        )
    return say(
        "Row {second} has the colours of row {first}, with {gained} instead of {lost}, and scores "
        "the same.",
        **blanks,
    )


def _other_score(say: Words, blanks: dict[str, object]) -> str:
    if not blanks["lost"]:
        return say(
            "Row {second} adds {gained} to the colours of row {first}, and scores {new} against "
            "{old}.",
            **blanks,
        )
    if not blanks["gained"]:
        return say(
            "Row {second} drops {lost} from the colours of row {first}, and scores {new} against "
            "{old}.",
            **blanks,
        )
    return say(
        "Row {second} has the colours of row {first}, with {gained} instead of {lost}, and scores "
        "{new} against {old}.",
        **blanks,
    )


def _sum(say: Words, count: Count, played: set[Fact], total: int) -> list[str]:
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
        return [scored]
    rest = say("On top of those, the code has {pegs}.", pegs=pegs_in_words(say, beyond))
    return [scored, rest]


def _copies_in(row: Row) -> set[Fact]:
    """Name a row's pegs as the first, second… copy of their colours."""
    return {
        Fact("at-least", colour, row[: slot + 1].count(colour))
        for slot, colour in enumerate(row)
        if colour
    }
