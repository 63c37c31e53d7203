"""Lesson 6: count in groups."""

from codebreaker.features.learn.lesson import MEDIUM, SMALL, Lesson, Plan, Shape

LESSON = Lesson(
    number=6,
    title=lambda say: say("Count in groups"),
    introduction=(
        lambda say: say(
            "Often you know “blue or purple, but not both”. That is a group, and it helps "
            "you read any other row that has both colours."
        ),
    ),
    idea=lambda say: say(
        "When a row holds a whole group, take the group’s number from its score. The rest"
        " of the score comes from its other pegs."
    ),
    exercises=(
        Plan(SMALL, (Shape(total=3), Shape(total=3), Shape(total=3)), ("carry",)),
        Plan(MEDIUM, (Shape(total=3), Shape(), Shape()), ("carry",)),
        Plan(SMALL, (Shape(total=3), Shape(total=3), Shape(total=2)), ("carry", "crack")),
    ),
    worked=False,
    level="medium",
)
