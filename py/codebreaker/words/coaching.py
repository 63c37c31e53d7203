"""What the coach says of a position: how many codes are left, and which clues conflict."""

from collections.abc import Sequence

from codebreaker.words import Words
from codebreaker.words.formats import number_in_words


def codes_left(say: Words, count: int) -> str:
    """State how many codes fit the clues."""
    return say.plural(
        "{count} code is still possible",
        "{count} codes are still possible",
        count,
        count=number_in_words(say, count),
    )


def conflict_in_words(say: Words, rows: Sequence[int]) -> str:
    """Name the turns that no code fits."""
    *others, last = [str(index + 1) for index in rows]
    if not others:
        return say("No code gives row {n} this clue. Select the clue to correct it.", n=last)
    return say(
        "Rows {others} and {last} conflict: no code gives these clues. Select one to correct it.",
        others=", ".join(others),
        last=last,
    )
