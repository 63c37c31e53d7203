"""Lesson 8: count the exact pegs."""

from codebreaker.features.learn.lesson import MEDIUM, SMALL, WIDE, Lesson, Plan, Shape

LESSON = Lesson(
    number=8,
    title=lambda say: say("Count the exact pegs"),
    introduction=(
        lambda say: say(
            "A clue says how many pegs are exact, but not which. Other rows can tell you."
        ),
    ),
    idea=lambda say: say(
        "In a row with exact pegs, cross off those that cannot be in the right place. If "
        "just enough are left, they are the exact ones."
    ),
    exercises=(
        Plan(MEDIUM, (Shape(total=3, exact=0), Shape(exact=2, changes=2)), ("EXACT",), noted=1),
        Plan(SMALL, (Shape(exact=1), Shape(exact=2, changes=1)), ("CHANGED_SLOTS",)),
        Plan(
            WIDE, (Shape(total=1, colours=1), Shape(total=2, exact=2)), ("NONE_MISPLACED",), noted=1
        ),
        Plan(
            SMALL,
            (Shape(total=4, exact=0), Shape(total=4, exact=0), Shape(total=4, exact=2)),
            ("EXACT", "crack-alone"),
            noted=2,
        ),
    ),
    level="medium",
)
