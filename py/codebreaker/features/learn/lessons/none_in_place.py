"""Lesson 7: none in place."""

from functools import partial

from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.questions import Ask
from codebreaker.features.learn.exercises.deducing import Deduce
from codebreaker.features.learn.exercises.positions import MEDIUM, SMALL, Shape
from codebreaker.features.learn.lesson import Lesson, known_before, taught_in

exercise = partial(Deduce, known_before(7), taught_in(7))
NONE = Shape(total=4, exact=0)
EXERCISES = (
    exercise(SMALL, Ask.NOT_ITS_SLOT, (NONE,)),
    exercise(SMALL, Ask.PEG_NOT_IN_PLACE, (Shape(total=3, exact=1), Shape(total=3, exact=0))),
    exercise(
        MEDIUM,
        Ask.NOT_ITS_SLOT,
        (Shape(total=4, exact=0), Shape(total=3, exact=1), Shape(total=4, exact=0)),
    ),
    exercise(SMALL, Ask.ITS_SLOT, (NONE, NONE, NONE), steps=5, using=Idea.LAST_SLOT),
    exercise(
        SMALL,
        Ask.ITS_SLOT,
        (Shape(total=3, exact=0), NONE, Shape(total=3, exact=0)),
        steps=5,
        using=Idea.LAST_COLOUR,
    ),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "Once you know the colours, find their places, or slots, counted from the left. "
        "For that, look only at each clue’s exact pegs."
    ),
    idea=lambda say: say(
        "If a row has no exact peg, each of its colours is ruled out of the slot where "
        "it stands. A colour that is in, and has one slot left, goes there."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
