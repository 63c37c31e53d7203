"""Lesson 4: what a row leaves out."""

from functools import partial

from codebreaker.coach.reasoning.questions import Ask
from codebreaker.features.learn.exercises.deducing import Deduce
from codebreaker.features.learn.exercises.positions import MEDIUM, SMALL, WIDE, Shape
from codebreaker.features.learn.lesson import Lesson, known_before, taught_in

exercise = partial(Deduce, known_before(4), taught_in(4))
EXERCISES = (
    exercise(SMALL, Ask.COLOUR_IN, (Shape(total=2),)),
    exercise(MEDIUM, Ask.COLOUR_IN, (Shape(total=2),)),
    exercise(SMALL, Ask.COLOUR_IN, (Shape(total=3), Shape(total=1, colours=3))),
    exercise(WIDE, Ask.COLOUR_IN, (Shape(total=0, colours=2), Shape(total=2)), steps=2),
    exercise(MEDIUM, Ask.COLOUR_IN, (Shape(total=3), Shape(total=0, colours=1)), steps=2),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "Find the colours first, and leave their places for later. A clue also speaks "
        "of the colours that its row leaves out."
    ),
    idea=lambda say: say(
        "Take a row’s score from the length of the code. That many colours must come "
        "from those that the row leaves out."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
