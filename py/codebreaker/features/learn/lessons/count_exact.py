"""Lesson 8: count the exact pegs."""

from functools import partial

from codebreaker.features.learn.exercises.claims import Ask
from codebreaker.features.learn.exercises.deducing import Deduce
from codebreaker.features.learn.exercises.positions import MEDIUM, SMALL, Shape
from codebreaker.features.learn.lesson import Lesson, known_before, taught_in

exercise = partial(Deduce, known_before(8), taught_in(8))
EXERCISES = (
    exercise(
        SMALL, Ask.PEG_IN_PLACE, (Shape(total=0, colours=2), Shape(total=2, exact=2)), steps=2
    ),
    exercise(
        SMALL, Ask.PEG_IN_PLACE, (Shape(total=3, exact=0), Shape(exact=1, changes=1)), steps=2
    ),
    exercise(SMALL, Ask.PEG_IN_PLACE, (Shape(total=4, exact=0), Shape(total=3, exact=2)), steps=3),
    exercise(
        MEDIUM, Ask.PEG_IN_PLACE, (Shape(total=3, exact=0), Shape(exact=2, changes=2)), steps=2
    ),
    exercise(SMALL, Ask.PEG_IN_PLACE, (Shape(exact=0), Shape(exact=0), Shape(exact=2)), steps=3),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "A clue says how many pegs are exact, but not which. Other rows can tell you."
    ),
    idea=lambda say: say(
        "In a row with exact pegs, cross off those that cannot be in the right place. "
        "If just enough are left, they are the exact ones."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
