"""The short things that the coach says: where to look, and what is left."""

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


def look_at(say: Words, rows: Sequence[int]) -> str:
    """Point to some turns."""
    *others, last = [str(index + 1) for index in rows]
    if not others:
        return say("Look at row {n}.", n=last)
    return say("Look at rows {others} and {last}.", others=", ".join(others), last=last)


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


def why_not_the_code(say: Words, row: int) -> str:
    """Name the played row that rules the draft out. 0 stands for the level's cap on copies."""
    if row:
        return say("This cannot be the code: row {n} would have had another clue.", n=row)
    return say("This cannot be the code: it has too many pegs of one colour.")
