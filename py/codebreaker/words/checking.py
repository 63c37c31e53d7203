"""A tested row, in rich sentences."""

from codebreaker.coach.checking import RowCheck
from codebreaker.rules import Rules
from codebreaker.words import Words, rich
from codebreaker.words.tallies import copies_in_words


def check_in_words(say: Words, rules: Rules, check: RowCheck, index: int) -> str:
    """Say why a played row, given by its index, could not have been the code."""
    subject = say("row {n}", n=index + 1)
    if None in check.row:
        return say("{subject} cannot be the code: it has an empty slot.", subject=_capital(subject))
    if not check.failing:
        return copies_in_words(say, rules, check.too_many[0])
    one = check.failing[0]
    supposed = say(
        "If {subject} were the code, row {row} would have scored {clue}.",
        subject=subject,
        row=one.turn + 1,
        clue=rich.clue(one.would_be or one.scored),
    )
    return " ".join([supposed, rich.strong(say("It scored {real}.", real=rich.clue(one.scored)))])


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
