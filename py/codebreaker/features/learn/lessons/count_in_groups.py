"""Lesson 6: count in groups."""

from functools import partial

from codebreaker.coach.reasoning.questions import Ask
from codebreaker.features.learn.exercises.deducing import Deduce
from codebreaker.features.learn.exercises.positions import MEDIUM, SMALL, WIDE, Shape
from codebreaker.features.learn.lesson import Lesson, known_before, taught_in

exercise = partial(Deduce, known_before(6), taught_in(6))
EXERCISES = (
    exercise(SMALL, Ask.COLOUR_IN, (Shape(total=3), Shape(total=3))),
    exercise(MEDIUM, Ask.COLOUR_IN, (Shape(total=4), Shape(total=3))),
    exercise(WIDE, Ask.COLOUR_OUT, (Shape(total=2, colours=3), Shape(total=2))),
    exercise(MEDIUM, Ask.COLOUR_IN, (Shape(total=3), Shape(total=4))),
    exercise(MEDIUM, Ask.COLOUR_IN, (Shape(total=3), Shape(total=3), Shape(total=4))),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "Two rows can be counted together. A peg of the code that is in both rows scores "
        "twice, and one that is in neither does not score."
    ),
    idea=lambda say: say(
        "Add two rows’ scores, and compare that with the code’s length. What is over must "
        "be in both rows, and what is short must be in neither."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
