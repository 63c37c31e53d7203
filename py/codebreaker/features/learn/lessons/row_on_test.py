"""Lesson 3: test a row before you play it."""

from codebreaker.features.learn.exercises.positions import MEDIUM, SMALL, Shape
from codebreaker.features.learn.exercises.row_checks import Check
from codebreaker.features.learn.lesson import Lesson

EXERCISES = (
    Check(SMALL, (Shape(total=2), Shape(total=3))),
    Check(SMALL, (Shape(total=3), Shape(total=2), Shape())),
    Check(SMALL, (Shape(total=2), Shape(total=3)), choices=2),
    Check(SMALL, (Shape(total=3), Shape(), Shape()), choices=3),
    Check(MEDIUM, (Shape(), Shape(), Shape()), choices=3),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "Before you play a row, ask whether it could be the code. Put it in the code’s "
        "place, and score your earlier rows against it."
    ),
    idea=lambda say: say(
        "Score each played row as if your row were the code. If even one clue comes out "
        "differently, it cannot be the code."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
