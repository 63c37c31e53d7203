"""Lesson 8: count the exact pegs."""

from functools import partial

from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.questions import Ask
from codebreaker.features.learn.exercises.deducing import Deduce
from codebreaker.features.learn.exercises.positions import MEDIUM, SMALL, WIDE, Shape
from codebreaker.features.learn.lesson import Lesson, known_before, taught_in

exercise = partial(Deduce, known_before(8), taught_in(8))
counting = partial(Deduce, known_before(8), frozenset({Idea.EXACT}))
IN_PLACE = Ask.PEG_IN_PLACE
EXERCISES = (
    counting(SMALL, IN_PLACE, (Shape(total=0, colours=2), Shape(total=2, exact=2)), steps=2),
    counting(MEDIUM, IN_PLACE, (Shape(total=3, exact=0), Shape(exact=2, changes=2)), steps=2),
    counting(SMALL, IN_PLACE, (Shape(exact=0), Shape(exact=0), Shape(exact=2)), steps=3),
    exercise(
        SMALL, IN_PLACE, (Shape(exact=1), Shape(exact=2, changes=1)), using=Idea.CHANGED_SLOTS
    ),
    exercise(
        WIDE,
        IN_PLACE,
        (Shape(total=1, colours=1), Shape(total=2, exact=2)),
        steps=2,
        using=Idea.NONE_MISPLACED,
    ),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "A clue says how many pegs are exact, but not which. Other rows can tell you."
    ),
    idea=lambda say: say(
        "In a row with exact pegs, cross off those that cannot be in the right place. "
        "If just enough are left, they are the exact ones."
    ),
    examples=((EXERCISES[0], 1), (EXERCISES[3], 1), (EXERCISES[4], 1)),
    exercises=EXERCISES,
)
