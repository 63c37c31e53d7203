"""Lesson 5: change one thing."""

from codebreaker.features.learn.lesson import MEDIUM, WIDE, Lesson, Plan, Shape

LESSON = Lesson(
    number=5,
    title=lambda say: say("Change one thing"),
    introduction=(
        lambda say: say(
            "When two rows differ by one colour, only that colour can have changed the score."
        ),
    ),
    idea=lambda say: say(
        "Changing one thing is worth a row only when you are stuck on one colour or one "
        "slot. Otherwise play a row that fits every clue, and compare the rows that you "
        "already have."
    ),
    exercises=(
        Plan(WIDE, (Shape(total=2), Shape(total=3, changes=1)), ("CHANGED_COLOURS",)),
        Plan(MEDIUM, (Shape(total=4), Shape(total=3, changes=1)), ("CHANGED_COLOURS",)),
        Plan(
            WIDE,
            (Shape(given=1), Shape(total=1), Shape(total=3, changes=2), Shape(total=2, changes=1)),
            ("CHANGED_COLOURS", "CHANGED_COLOURS", "crack"),
            noted=1,
        ),
    ),
)
