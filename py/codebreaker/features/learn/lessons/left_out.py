"""Lesson 4: what a row leaves out."""

from codebreaker.features.learn.lesson import MEDIUM, SMALL, Lesson, Plan, Shape

LESSON = Lesson(
    number=4,
    title=lambda say: say("What a row leaves out"),
    introduction=(
        lambda say: say(
            "Find the colours first, and leave their places for later. A clue also speaks of "
            "the colours that its row leaves out."
        ),
    ),
    idea=lambda say: say(
        "Take a row’s score from the length of the code. That many colours must come from"
        " those that the row leaves out."
    ),
    exercises=(
        Plan(SMALL, (Shape(total=2),), ("LEFT_OUT",)),
        Plan(MEDIUM, (Shape(total=0, colours=1), Shape(total=3)), ("LEFT_OUT",), noted=1),
        Plan(
            SMALL,
            (Shape(total=2, exact=2), Shape(total=2, exact=0)),
            ("LEFT_OUT", "LEFT_OUT", "crack"),
        ),
    ),
)
