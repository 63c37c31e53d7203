"""Lesson 9: suppose, and follow it through."""

from codebreaker.features.learn.lesson import SMALL, Lesson, Plan, Shape

LESSON = Lesson(
    number=9,
    title=lambda say: say("Suppose, and follow it through"),
    introduction=(
        lambda say: say(
            "When nothing more follows from the clues, suppose something. If it breaks a row,"
            " you have learnt that it is false."
        ),
    ),
    idea=lambda say: say(
        "Suppose that it is true, and work out what each row then needs. If some row "
        "cannot get its clue, the supposition was wrong."
    ),
    exercises=(
        Plan(SMALL, (Shape(exact=1), Shape(exact=2), Shape(exact=1)), ("suppose",)),
        Plan(
            SMALL,
            (Shape(total=4, exact=1), Shape(exact=1), Shape(exact=2)),
            ("suppose", "crack-alone"),
            noted=1,
        ),
    ),
    worked=False,
    level="medium",
)
