"""The arguments that a step can make, as data for the sentences and the board."""

from typing import Literal, NamedTuple

from codebreaker.coach.walks.knowledge import Knowledge

ColourKind = Literal[
    "row-full",
    "row-needs-all",
    "row-needs-colour",
    "rest-full",
    "rest-needs-all",
    "rest-needs-colour",
    "code-needs-all",
    "code-needs-colour",
    "difference",
    "difference-colour",
    "contained",
    "relies",
    "overlap",
    "neither",
    "shared",
    "try-row",
    "try-rest",
    "try-shared",
    "try-code",
]
"""A *row* is its copies, the *rest* is every other copy, and the *code* is all of them."""

PlaceKind = Literal[
    "exact-full",
    "exact-needs-all",
    "exact-difference",
    "exact-contained",
    "misplaced-full",
    "no-slot",
    "last-slot",
    "last-colour",
    "few-ways",
    "no-room",
    "no-peg",
    "try-exact",
    "try-slot",
]
Kind = ColourKind | PlaceKind


class Reason(NamedTuple):
    """One argument. Its sentence in `words.walks` says what `cited` and `numbers` are to it."""

    kind: Kind
    rows: tuple[int, ...]
    shows: Knowledge
    cited: int = 0
    """The copies or the places that it counts."""
    numbers: tuple[int, ...] = ()
