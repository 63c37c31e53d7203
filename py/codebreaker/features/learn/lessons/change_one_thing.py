"""Lesson 5: change one thing."""

from functools import partial

from codebreaker.coach.reasoning.questions import Ask
from codebreaker.features.learn.exercises.deducing import Deduce
from codebreaker.features.learn.exercises.positions import MEDIUM, WIDE, Shape
from codebreaker.features.learn.lesson import Lesson, known_before, taught_in

exercise = partial(Deduce, known_before(5), taught_in(5))
EXERCISES = (
    exercise(WIDE, Ask.COLOUR_IN, (Shape(total=2), Shape(total=3, changes=1))),
    exercise(WIDE, Ask.COLOUR_IN, (Shape(total=2), Shape(total=1, changes=1))),
    exercise(MEDIUM, Ask.COLOUR_OUT, (Shape(total=3), Shape(total=4, changes=1))),
    exercise(WIDE, Ask.COLOUR_OUT, (Shape(total=3), Shape(total=1, changes=2))),
    exercise(
        MEDIUM,
        Ask.COLOUR_IN,
        (Shape(total=4), Shape(total=4, changes=1), Shape(total=3, changes=1)),
    ),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "When two rows differ by one colour, only that colour can have changed the score."
    ),
    idea=lambda say: say(
        "Compare two rows that are nearly alike. If the score rose, the new colour is "
        "in and the old one is out; if it fell, the other way round."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
