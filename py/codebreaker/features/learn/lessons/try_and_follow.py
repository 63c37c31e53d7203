"""Lesson 9: suppose, and follow it through."""

from functools import partial

from codebreaker.coach.reasoning.questions import Ask
from codebreaker.features.learn.exercises.deducing import Suppose
from codebreaker.features.learn.exercises.positions import MEDIUM, SMALL, WIDE, Shape
from codebreaker.features.learn.lesson import Lesson, known_before

exercise = partial(Suppose, known_before(9))
EXERCISES = (
    exercise(SMALL, Ask.PEG_NOT_IN_PLACE, (Shape(total=3, exact=1), Shape(exact=2))),
    exercise(SMALL, Ask.PEG_NOT_IN_PLACE, (Shape(exact=2), Shape(exact=1), Shape(exact=1))),
    exercise(WIDE, Ask.COLOUR_OUT, (Shape(total=2), Shape(total=1), Shape(total=2)), steps=3),
    exercise(
        SMALL, Ask.PEG_NOT_IN_PLACE, (Shape(exact=1), Shape(exact=1), Shape(exact=2)), choices=3
    ),
    exercise(
        MEDIUM, Ask.PEG_NOT_IN_PLACE, (Shape(exact=1), Shape(exact=2), Shape(exact=1)), choices=3
    ),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "When nothing more follows from the clues, suppose something. If it breaks a row, "
        "you have learnt that it is false."
    ),
    idea=lambda say: say(
        "Suppose that it is true, and work out what each row then needs. If some row "
        "cannot get its clue, the supposition was wrong."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
