"""Lesson 2: nothing scored, all scored."""

from codebreaker.features.learn.lesson import SMALL, WIDE, Lesson, Plan, Shape

LESSON = Lesson(
    number=2,
    title=lambda say: say("Nothing scored, all scored"),
    introduction=(
        lambda say: say(
            "A row’s score is its exact and misplaced pegs together. It says how many of the "
            "row’s colours are in the code."
        ),
    ),
    idea=lambda say: say(
        "A row that scores nothing has only colours that are out, and one that scores in "
        "full has only colours that are in. Cross off what is out, and count what is "
        "left."
    ),
    exercises=(
        Plan(WIDE, (Shape(total=0, colours=2), Shape(total=2)), ("NOTHING_SCORED", "SCORE")),
        Plan(SMALL, (Shape(total=3), Shape(total=4)), ("ALL_SCORED",)),
        Plan(
            SMALL,
            (Shape(given=3), Shape(total=0, colours=2)),
            ("pencil", "CODE_LENGTH", "crack-untallied"),
            noted=1,
        ),
    ),
)
