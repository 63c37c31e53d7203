"""Lesson 2: nothing scored, all scored."""

from functools import partial

from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.questions import Ask
from codebreaker.features.learn.exercises.deducing import Deduce
from codebreaker.features.learn.exercises.positions import SMALL, WIDE, Shape
from codebreaker.features.learn.lesson import Lesson, known_before, taught_in

exercise = partial(Deduce, known_before(2), taught_in(2))
EXERCISES = (
    exercise(WIDE, Ask.COLOUR_OUT, (Shape(total=0, colours=2),)),
    exercise(SMALL, Ask.COLOUR_IN, (Shape(total=4),)),
    exercise(SMALL, Ask.COLOUR_OUT, (Shape(total=3), Shape(total=4))),
    exercise(SMALL, Ask.COLOUR_IN, (Shape(total=0, colours=2),), steps=2, using=Idea.CODE_LENGTH),
    exercise(
        WIDE,
        Ask.COLOUR_IN,
        (Shape(total=0, colours=2), Shape(total=2)),
        steps=2,
        using=Idea.SCORE,
    ),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "From now on the code is hidden. A row’s score is its exact and misplaced pegs together."
    ),
    idea=lambda say: say(
        "A row that scores nothing has only colours that are out, and one that scores in full "
        "has only colours that are in. Cross off what is out, and count what is left."
    ),
    examples=((EXERCISES[0], 1), (EXERCISES[1], 1), (EXERCISES[4], 1)),
    exercises=EXERCISES,
)
