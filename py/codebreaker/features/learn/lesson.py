"""A lesson, as plain data. Every start reads the lessons, so they name ideas and import none."""

from codebreaker.app.model import Phrase
from codebreaker.app.value import Value
from codebreaker.rules import LEVELS, Rules

SMALL, MEDIUM = LEVELS["easy"], LEVELS["medium"]
WIDE = Rules(pegs=4, colours=8, rows=10, max_copies=1)
SMALL_WITH_PAIRS = Rules(pegs=4, colours=6, rows=10, max_copies=2)


class Shape(Value):
    """What one row of a position looks like. Whatever is None is left to chance."""

    # How many of its pegs score, and how many of those are exact.
    total: int | None = None
    exact: int | None = None
    # How many different colours it has, if fewer than it has pegs.
    colours: int | None = None
    # If it is the row before with some pegs changed: how many.
    changes: int = 0
    # If it is some of the code's own pegs, with the other slots empty: how many.
    given: int = 0


class Plan(Value):
    """Describes exercises of one form: a position, and what the player does on it."""

    rules: Rules
    rows: tuple[Shape, ...]
    # In order. Each is the name of an `Idea` to be asked about, or a key of `making.MAKERS`.
    tasks: tuple[str, ...]
    # How many of the first rows are in the notes already.
    noted: int = 0


class Lesson(Value):
    """Each phrase is two or three short sentences."""

    number: int
    title: Phrase
    introduction: tuple[Phrase, ...]
    # The idea in brief, as the last word.
    idea: Phrase
    # From the easiest on. The lesson that is a game has none.
    exercises: tuple[Plan, ...]
    # Whether the introduction goes on to work through an exercise like the first.
    worked: bool = True
    # The level of the game that it leads to.
    level: str = "easy"
