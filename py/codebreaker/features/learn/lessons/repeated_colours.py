"""Lesson 10: repeated colours."""

from codebreaker.features.learn.lesson import SMALL_WITH_PAIRS, Lesson, Plan, Shape

LESSON = Lesson(
    number=10,
    title=lambda say: say("Repeated colours"),
    introduction=(
        lambda say: say(
            "On Hard, a colour can be in the code twice. Two pegs of one colour both score "
            "only if the code has two."
        ),
    ),
    idea=lambda say: say(
        "Each peg that scores needs its own copy in the code. Set aside the colours that "
        "are out, and count how many copies the score needs."
    ),
    exercises=(
        Plan(SMALL_WITH_PAIRS, (Shape(total=2), Shape(total=3, changes=1)), ("CHANGED_COLOURS",)),
        Plan(
            SMALL_WITH_PAIRS,
            (Shape(total=0, colours=2), Shape(total=2, colours=3)),
            ("REPEATS",),
            noted=1,
        ),
        Plan(
            SMALL_WITH_PAIRS,
            (Shape(given=2), Shape(total=0, colours=1), Shape(total=3, colours=3)),
            ("REPEATS", "crack"),
            noted=2,
        ),
    ),
    level="hard",
)
