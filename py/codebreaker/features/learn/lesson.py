"""A lesson, as data."""

from typing import NamedTuple

from codebreaker.app.model import Phrase
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.features.learn import lesson_number
from codebreaker.features.learn.exercises.exercise import Recipe


def taught_in(number: int) -> frozenset[Idea]:
    """Return the ideas of a lesson."""
    return frozenset(idea for idea in Idea if lesson_number(idea.lesson) == number)


def known_before(number: int) -> frozenset[Idea]:
    """Return the ideas of all the lessons before one."""
    return frozenset(idea for idea in Idea if lesson_number(idea.lesson) < number)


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
