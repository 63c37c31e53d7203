"""Lesson 1: what a clue says."""

from codebreaker.features.learn.exercises.positions import MEDIUM, SMALL, WIDE, Shape
from codebreaker.features.learn.exercises.scoring import Score
from codebreaker.features.learn.lesson import Lesson

EXERCISES = (
    Score(WIDE, Shape(total=1)),
    Score(SMALL, Shape(total=2)),
    Score(SMALL, Shape(total=3, exact=1)),
    Score(SMALL, Shape(total=4)),
    Score(MEDIUM, Shape(total=4)),
)

LESSON = Lesson(
    introduction=lambda say: say(
        "In a game you look for a hidden code, and each row that you play earns a clue. "
        "Here the code is shown, so that you can see how."
    ),
    idea=lambda say: say(
        "Count the pegs that match the code’s peg above them: those are exact. Of the "
        "rest, each whose colour is elsewhere in the code is misplaced."
    ),
    examples=((Score(SMALL, Shape(total=2, exact=1)), 1),),
    exercises=EXERCISES,
)
