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
        "You can know how many of a group of colours are in without knowing which. "
        "Carry that count over to another row."
    ),
    idea=lambda say: say(
        "Count how many of the colours that one row leaves out are in. If another row "
        "holds that whole group, the rest of its score comes from its other colours."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
