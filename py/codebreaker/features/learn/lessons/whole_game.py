"""Lesson 12: a whole game on Medium, by the method."""

from codebreaker.features.learn.exercises.method import Build
from codebreaker.features.learn.exercises.positions import MEDIUM, Shape
from codebreaker.features.learn.lesson import Lesson

LESSON = Lesson(
    introduction=lambda say: say(
        "Now put it all together. For each row, choose the colours first, then their "
        "places, then test it."
    ),
    idea=lambda say: say(
        "Colours first, then places, then test. A row that fits every clue is nearly "
        "always a good row."
    ),
    examples=((Build(MEDIUM, (Shape(total=3), Shape(total=2), Shape(total=3))), 1),),
    exercises=(),
)
