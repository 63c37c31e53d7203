"""Lesson 2: nothing scored, all scored."""

from functools import partial

from codebreaker.features.learn.exercises.claims import Ask
from codebreaker.features.learn.exercises.deducing import Deduce
from codebreaker.features.learn.exercises.positions import MEDIUM, SMALL, WIDE, Shape
from codebreaker.features.learn.lesson import Lesson, known_before, taught_in

exercise = partial(Deduce, known_before(2), taught_in(2))
EXERCISES = (
    exercise(WIDE, Ask.COLOUR_OUT, (Shape(total=0, colours=2),)),
    exercise(SMALL, Ask.COLOUR_IN, (Shape(total=4),)),
    exercise(SMALL, Ask.COLOUR_OUT, (Shape(total=3), Shape(total=4))),
    exercise(MEDIUM, Ask.COLOUR_OUT, (Shape(total=3), Shape(total=0, colours=2))),
    exercise(MEDIUM, Ask.COLOUR_OUT, (Shape(total=3), Shape(total=5), Shape(total=4))),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "From now on the code is hidden. A row’s score is its exact and misplaced pegs together."
    ),
    idea=lambda say: say(
        "If a row scores nothing, none of its colours is in the code. If every peg "
        "scores, its colours are in and all others are out."
    ),
    examples=((EXERCISES[0], 1), (EXERCISES[1], 1)),
    exercises=EXERCISES,
)
