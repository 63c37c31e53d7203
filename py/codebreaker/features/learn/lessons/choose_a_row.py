"""Lesson 11: choose a row that tells you most."""

from codebreaker.features.learn.exercises.choosing import Choose
from codebreaker.features.learn.exercises.positions import SMALL
from codebreaker.features.learn.lesson import Lesson

EXERCISES = (
    Choose(SMALL, left=3),
    Choose(SMALL, left=4),
    Choose(SMALL, left=5),
    Choose(SMALL, left=5, margin=1),
    Choose(SMALL, left=6, margin=1),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "Only these codes still fit the clues of a game. The best row to play is one "
        "that they would all score differently."
    ),
    idea=lambda say: say(
        "Score your row against each code that is left. The fewer of them give the same "
        "clue, the more the row tells you."
    ),
    examples=((EXERCISES[0], 1),),
    exercises=EXERCISES,
)
