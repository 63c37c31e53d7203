"""The clue that a row earns against a code."""

from typing import Literal, NamedTuple

from codebreaker.rules.errors import RuleError
from codebreaker.rules.rows import Row, as_row

Earning = Literal["exact", "misplaced", "surplus", "absent", "empty"]


class Clue(NamedTuple):
    """How many pegs are the right colour in the right place, and in the wrong place."""

    exact: int
    misplaced: int


def score(code: Row, guess: Row) -> Clue:
    """Score a guess against a code. Empty slots of the guess earn nothing."""
    earned = verdicts(code, guess)
    return Clue(earned.count("exact"), earned.count("misplaced"))


def verdicts(code: Row, guess: Row) -> list[Earning]:
    """Say what each slot of the guess earned. Of equal pegs, the leftmost claims first."""
    code, guess = as_row(code), as_row(guess)
    if len(code) != len(guess):
        raise RuleError(f"the guess has {len(guess)} slots, but the code has {len(code)} pegs")
    if None in code:
        raise RuleError("the code has an empty slot")
    pairs = list(zip(code, guess, strict=True))
    unclaimed = [hidden for hidden, played in pairs if hidden != played]
    earned: list[Earning] = []
    for hidden, played in pairs:
        if played == hidden:
            earned.append("exact")
        elif played in unclaimed:
            unclaimed.remove(played)
            earned.append("misplaced")
        elif played is None:
            earned.append("empty")
        else:
            earned.append("surplus" if played in code else "absent")
    return earned
