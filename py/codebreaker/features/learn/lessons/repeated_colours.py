"""Lesson 10: repeated colours."""

from functools import partial

from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.questions import Ask
from codebreaker.features.learn.exercises.deducing import Deduce
from codebreaker.features.learn.exercises.positions import HARD, SMALL_WITH_PAIRS, Shape
from codebreaker.features.learn.lesson import Lesson, known_before, taught_in

# Earlier lessons use these ideas only where no colour repeats.
KNOWN = known_before(10) - {Idea.LEFT_OUT, Idea.CHANGED_COLOURS, Idea.TWO_SCORES}
exercise = partial(Deduce, KNOWN, taught_in(10))
comparing = partial(Deduce, KNOWN, taught_in(10) | {Idea.CHANGED_COLOURS})
EXERCISES = (
    exercise(SMALL_WITH_PAIRS, Ask.COLOUR_TWICE, (Shape(total=2, colours=1),)),
    exercise(
        SMALL_WITH_PAIRS,
        Ask.COLOUR_TWICE,
        (Shape(total=0, colours=2), Shape(total=2, colours=2)),
        steps=2,
    ),
    comparing(SMALL_WITH_PAIRS, Ask.COLOUR_TWICE, (Shape(total=2), Shape(total=3, changes=1))),
    exercise(
        SMALL_WITH_PAIRS,
        Ask.COLOUR_TWICE,
        (Shape(total=0, colours=2), Shape(total=3, colours=3)),
        steps=2,
    ),
    exercise(
        HARD, Ask.COLOUR_TWICE, (Shape(total=0, colours=3), Shape(total=3, colours=3)), steps=2
    ),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "On Hard, a colour can be in the code twice. Two pegs of one colour both score "
        "only if the code has two."
    ),
    idea=lambda say: say(
        "Each peg that scores needs its own copy in the code. Set aside the colours "
        "that are out, and count how many copies the score needs."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
