"""How one row differs from another, in words."""

from codebreaker.words import Words
from codebreaker.words.facts import numbered


def change_of_colours(say: Words, lost: str, gained: str, numbers: dict[str, int]) -> str:
    """Say what row `second` changes of row `first`, and that it scores `new` against `old`."""
    describe = _same_score if numbers["old"] == numbers["new"] else _other_score
    return describe(say, {**numbers, "lost": lost, "gained": gained})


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
