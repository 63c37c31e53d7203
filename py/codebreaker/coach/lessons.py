"""The skills that a hint or a review can point to."""

from typing import Literal

Lesson = Literal[
    "nothing-or-all-scored",
    "left-out",
    "change-one-thing",
    "count-in-groups",
    "none-in-place",
    "count-exact",
    "try-and-follow",
    "repeated-colours",
    "test-a-row",
    "choose-a-row",
]
