"""The table of ideas: every way of reasoning that the coach uses, and that the course teaches."""

from collections.abc import Callable
from enum import Enum
from typing import Literal, NamedTuple

Topic = Literal[
    "nothing-or-all-scored",
    "test-a-row",
    "left-out",
    "change-one-thing",
    "count-in-groups",
    "none-in-place",
    "count-exact",
    "try-and-follow",
    "repeated-colours",
    "choose-a-row",
]
"""A lesson that a hint or a review can point to."""

GENTLE, TRICKY, FIENDISH = 1, 2, 3


class _Entry(NamedTuple):
    technique: str
    title: Callable[[Callable[[str], str]], str]
    lesson: Topic
    grade: int


class Idea(Enum):
    """A way of reasoning, simplest first.

    To add one, give it an entry here, its counts in `counts.py`, and its sentence in
    `words/reasons.py`. mypy names whichever of these is missing.
    """

    NOTHING_SCORED = _Entry(
        "nothing-scored", lambda say: say("Nothing scored"), "nothing-or-all-scored", GENTLE
    )
    ALL_SCORED = _Entry(
        "all-scored", lambda say: say("All scored"), "nothing-or-all-scored", GENTLE
    )
    CODE_LENGTH = _Entry(
        "only-one-left", lambda say: say("Fill the code"), "nothing-or-all-scored", GENTLE
    )
    SCORE = _Entry(
        "count-colours", lambda say: say("Count the score"), "nothing-or-all-scored", GENTLE
    )
    REPEATS = _Entry(
        "count-colours", lambda say: say("Repeated colours"), "repeated-colours", GENTLE
    )
    NONE_IN_PLACE = _Entry(
        "none-in-place", lambda say: say("None in place"), "none-in-place", GENTLE
    )
    LAST_SLOT = _Entry("only-one-left", lambda say: say("The last slot"), "none-in-place", GENTLE)
    LAST_COLOUR = _Entry(
        "only-one-left", lambda say: say("The last colour"), "none-in-place", GENTLE
    )
    EXACT = _Entry("count-exact", lambda say: say("Count the exact pegs"), "count-exact", GENTLE)
    LEFT_OUT = _Entry("missing-pegs", lambda say: say("What a row leaves out"), "left-out", TRICKY)
    NONE_MISPLACED = _Entry(
        "count-misplaced", lambda say: say("None misplaced"), "count-exact", TRICKY
    )
    CHANGED_COLOURS = _Entry(
        "compare-rows", lambda say: say("Change one thing"), "change-one-thing", TRICKY
    )
    TWO_SCORES = _Entry(
        "compare-rows", lambda say: say("Count in groups"), "count-in-groups", TRICKY
    )
    CHANGED_SLOTS = _Entry(
        "compare-rows", lambda say: say("Compare the exact pegs"), "count-exact", TRICKY
    )
    SUPPOSE = _Entry(
        "suppose", lambda say: say("Suppose, and follow it through"), "try-and-follow", FIENDISH
    )

    def __init__(
        self,
        technique: str,
        title: Callable[[Callable[[str], str]], str],
        lesson: Topic,
        grade: int,
    ) -> None:
        self.technique = technique
        """Its public name, in `deductions`. Kindred ideas share one."""
        self.title = title
        self.lesson: Topic = lesson
        self.grade = grade
        """The grade of a puzzle whose proof has no harder idea."""

    def __repr__(self) -> str:
        return f"Idea.{self.name}"
