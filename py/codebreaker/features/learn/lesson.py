"""A lesson, as data."""

from typing import NamedTuple

from codebreaker.app.model import Phrase
from codebreaker.features.learn.exercises.counts import Idea
from codebreaker.features.learn.exercises.exercise import Recipe

# The direct deductions that each lesson brings.
_IDEAS = {
    2: (Idea.NOTHING_SCORED, Idea.ALL_SCORED),
    # Counting a row's own pegs, or the code's, needs no lesson, and is never enough by itself.
    3: (Idea.ROW_TOTAL, Idea.CODE_LENGTH),
    4: (Idea.LEFT_OUT,),
    5: (Idea.CHANGE,),
    6: (Idea.GROUP_INSIDE, Idea.GROUPS_APART),
    7: (Idea.NONE_IN_PLACE, Idea.LAST_SLOT, Idea.LAST_COLOUR),
    8: (Idea.EXACT,),
    10: (Idea.COPIES, Idea.CHANGED_COPIES),
}


def taught_in(number: int) -> frozenset[Idea]:
    """Return the direct deductions of a lesson."""
    return frozenset(_IDEAS[number])


def known_before(number: int) -> frozenset[Idea]:
    """Return the direct deductions of all the lessons before one."""
    return frozenset(idea for lesson, ideas in _IDEAS.items() if lesson < number for idea in ideas)


class Lesson(NamedTuple):
    """Each phrase is at most two sentences of `words.rich`."""

    # What opens the worked example.
    introduction: Phrase
    # The idea in brief: the hint, and the last word.
    idea: Phrase
    # Each is a recipe, and the seed of the position that is worked through.
    examples: tuple[tuple[Recipe, int], ...]
    # From the easiest to the hardest. The lesson that ends in a game has none.
    exercises: tuple[Recipe, ...]
