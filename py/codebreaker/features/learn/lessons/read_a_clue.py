"""Lesson 1: what a clue says."""

from codebreaker.features.learn.lesson import SMALL, WIDE, Lesson, Plan, Shape

LESSON = Lesson(
    number=1,
    title=lambda say: say("What a clue says"),
    introduction=(
        lambda say: say(
            "In a game you look for a hidden code, and each row that you play earns a clue. "
            "Here the code is shown, so that you can see how."
        ),
    ),
    idea=lambda say: say(
        "A clue counts the exact pegs and the misplaced pegs. It never says which pegs they are."
    ),
    exercises=(
        Plan(SMALL, (Shape(total=3, exact=1),), ("count-exact", "count-misplaced")),
        Plan(WIDE, (Shape(total=2),), ("count-exact", "count-misplaced")),
        Plan(SMALL, (Shape(given=2), Shape(given=2, exact=0)), ("crack-untallied",)),
    ),
)
