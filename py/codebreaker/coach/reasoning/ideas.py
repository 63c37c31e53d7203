"""The table of ideas: every way of reasoning that the coach uses, and that the course teaches."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

GENTLE, TRICKY, FIENDISH = 1, 2, 3


class _Entry(NamedTuple):
    """Unlike a bare tuple, this lets mypy find a part that is missing."""

    technique: str
    title: Callable[[Callable[[str], str]], str]
    lesson: int
    grade: int


class Idea(Enum):
    """A way of reasoning, simplest first.

    To add one, give it an entry here, its counts in `counts.py`, and its sentence in
    `words/reasons.py`. mypy names whichever of these is missing.
    """

    NOTHING_SCORED = _Entry("nothing-scored", lambda say: say("Nothing scored"), 2, GENTLE)
    ALL_SCORED = _Entry("all-scored", lambda say: say("All scored"), 2, GENTLE)
    CODE_LENGTH = _Entry("only-one-left", lambda say: say("Fill the code"), 2, GENTLE)
    SCORE = _Entry("count-colours", lambda say: say("Count the score"), 2, GENTLE)
    REPEATS = _Entry("count-colours", lambda say: say("Repeated colours"), 10, GENTLE)
    NONE_IN_PLACE = _Entry("none-in-place", lambda say: say("None in place"), 7, GENTLE)
    LAST_SLOT = _Entry("only-one-left", lambda say: say("The last slot"), 7, GENTLE)
    LAST_COLOUR = _Entry("only-one-left", lambda say: say("The last colour"), 7, GENTLE)
    EXACT = _Entry("count-exact", lambda say: say("Count the exact pegs"), 8, GENTLE)
    LEFT_OUT = _Entry("missing-pegs", lambda say: say("What a row leaves out"), 4, TRICKY)
    NONE_MISPLACED = _Entry("count-misplaced", lambda say: say("None misplaced"), 8, TRICKY)
    CHANGED_COLOURS = _Entry("compare-rows", lambda say: say("Change one thing"), 5, TRICKY)
    TWO_SCORES = _Entry("compare-rows", lambda say: say("Count in groups"), 6, TRICKY)
    CHANGED_SLOTS = _Entry("compare-rows", lambda say: say("Compare the exact pegs"), 8, TRICKY)
    SUPPOSE = _Entry("suppose", lambda say: say("Suppose, and follow it through"), 9, FIENDISH)

    def __init__(
        self, technique: str, title: Callable[[Callable[[str], str]], str], lesson: int, grade: int
    ) -> None:
        self.technique = technique
        """Its public name, in `deductions`. Kindred ideas share one."""
        self.title = title
        self.lesson = lesson
        """The number of the lesson that teaches it."""
        self.grade = grade
        """The grade of a puzzle whose proof has no harder idea."""

    def __repr__(self) -> str:
        return f"Idea.{self.name}"


OF_A_ROWS_OWN_PEGS = (Idea.SCORE, Idea.REPEATS, Idea.EXACT)
