"""Lesson 7: none in place."""

from codebreaker.features.learn.lesson import SMALL, Lesson, Plan, Shape

LESSON = Lesson(
    number=7,
    title=lambda say: say("None in place"),
    introduction=(
        lambda say: say(
            "Once you know the colours, find their places, or slots, counted from the left. "
            "For that, look only at each clue’s exact pegs."
        ),
    ),
    idea=lambda say: say(
        "If a row has no exact peg, each of its colours is ruled out of the slot where it"
        " stands. A colour that is in, and has one slot left, goes there."
    ),
    exercises=(
        Plan(
            SMALL,
            (Shape(total=4, exact=0), Shape(total=4, exact=0), Shape(total=4, exact=0)),
            ("NONE_IN_PLACE", "LAST_SLOT"),
            noted=2,
        ),
        Plan(
            SMALL,
            (Shape(total=4, exact=0), Shape(total=4, exact=0), Shape(total=4, exact=0)),
            ("LAST_COLOUR",),
            noted=3,
        ),
        Plan(
            SMALL,
            (Shape(total=4, exact=0), Shape(total=4, exact=0), Shape(total=4, exact=0)),
            ("LAST_SLOT", "crack-alone"),
            noted=3,
        ),
    ),
    level="medium",
)
