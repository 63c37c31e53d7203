"""A tested row, in rich sentences."""

from collections.abc import Sequence
from typing import Literal

from codebreaker.coach.checking import ClueCheck, RowCheck, possible_clues
from codebreaker.rules import Rules, Turn
from codebreaker.words import Words, rich
from codebreaker.words.facts import times

Whose = Literal["draft", "answer", "coach"] | int
"""Whose row is under test. A number is the index of a played row."""


def check_in_words(
    say: Words, rules: Rules, turns: Sequence[Turn], check: RowCheck, whose: Whose = "draft"
) -> str:
    """Say whether a row could be the code and, if not, the first reason why."""
    if check.failing and None not in check.row:
        return clue_check_in_words(say, rules, turns, check, check.failing[0], whose)
    subject = _subject(say, whose)
    if check.too_many:
        return say(
            "{subject} cannot be the code: the code has {colour} {times} at most.",
            subject=_capital(subject),
            colour=rich.peg(check.too_many[0]),
            times=times(say, rules.max_copies),
        )
    if check.fits:
        return rich.strong(say("{subject} fits every clue.", subject=_capital(subject)))
    if whose != "draft":
        return say("{subject} cannot be the code: it has an empty slot.", subject=_capital(subject))
    if check.failing:
        return clue_check_in_words(say, rules, turns, check, check.failing[0], whose)
    return say("So far, no single clue rules your row out.")


def clue_check_in_words(
    say: Words,
    rules: Rules,
    turns: Sequence[Turn],
    check: RowCheck,
    one: ClueCheck,
    whose: Whose = "draft",
) -> str:
    """Set what one played row would have scored against what it did."""
    blanks: dict[str, object] = {
        "subject": _subject(say, whose),
        "row": one.turn + 1,
        "real": rich.clue(one.scored),
    }
    if one.would_be is not None:
        if one.agrees:
            return say(
                "If {subject} were the code, row {row} would score {real}, as it did.", **blanks
            )
        supposed = say(
            "If {subject} were the code, row {row} would have scored {clue}.",
            clue=rich.clue(one.would_be),
            **blanks,
        )
    elif one.agrees:
        return say("Row {row} can still score {real}.", **blanks)
    else:
        supposed = _out_of_reach(say, rules, turns, check, one, blanks)
    return " ".join([supposed, rich.strong(say("It scored {real}.", **blanks))])


def probe_in_words(say: Words) -> str:
    """Say why the coach suggests a row that does not fit."""
    return say("This row is a probe: it cannot be the code, and is played for its clue.")


def _out_of_reach(
    say: Words,
    rules: Rules,
    turns: Sequence[Turn],
    check: RowCheck,
    one: ClueCheck,
    blanks: dict[str, object],
) -> str:
    clues = possible_clues(rules, check.row, turns[one.turn].row)
    exact, totals = [clue.exact for clue in clues], [sum(clue) for clue in clues]
    if min(totals) > sum(one.scored):
        outcome = say("would score at least {n}", n=min(totals))
    elif max(totals) < sum(one.scored):
        outcome = say("would score at most {n}", n=max(totals))
    elif min(exact) > one.scored.exact:
        outcome = say("would have at least {n} in place", n=min(exact))
    elif max(exact) < one.scored.exact:
        outcome = say("would have at most {n} in place", n=max(exact))
    elif (misplaced := min(clue.misplaced for clue in clues)) > one.scored.misplaced:
        outcome = say("would have at least {n} misplaced", n=misplaced)
    else:
        outcome = say("would get another clue")
    # Translators: {outcome} is a phrase such as "would score at least 3".
    return say(
        "However {subject} is completed as a code, row {row} {outcome}.", outcome=outcome, **blanks
    )


def _subject(say: Words, whose: Whose) -> str:
    # Translators: each of these is the subject of a sentence, and all must have one gender.
    if isinstance(whose, int):
        return say("row {n}", n=whose + 1)
    return {
        "draft": say("your row"),
        "answer": say("your answer"),
        "coach": say("the coach’s row"),
    }[whose]


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
