"""Lesson 11: choose a row that tells you most."""

from codebreaker.features.learn.lesson import WIDE, Lesson, Plan, Shape

LESSON = Lesson(
    number=11,
    title=lambda say: say("Choose a row that tells you most"),
    introduction=(
        lambda say: say(
            "Three pegs are known, and three colours are left for the other slot. Trying them"
            " one at a time could take three more rows."
        ),
        lambda say: say(
            "A probe is a row that cannot be the code, and is played for its clue. A good one"
            " gets a different clue for each colour that is left."
        ),
    ),
    idea=lambda say: say(
        "Usually, play a row that fits. When the rows that fit differ in just one peg, a "
        "probe can test several at once."
    ),
    exercises=(
        Plan(
            WIDE,
            (Shape(total=3, exact=3), Shape(total=3, exact=3, changes=1)),
            ("choose-probe", "crack-alone"),
        ),
        Plan(
            WIDE,
            (Shape(total=3, exact=3), Shape(total=3, exact=3, changes=1)),
            ("build-probe", "crack-alone"),
        ),
    ),
    worked=False,
    level="medium",
)
