"""Lesson 12: a whole game on Medium, by the method."""

from codebreaker.features.learn.lesson import Lesson

LESSON = Lesson(
    number=12,
    topic="whole-game",
    title=lambda say: say("A whole game on Medium, by the method"),
    introduction=(
        lambda say: say(
            "Now a whole game. Here every row must fit all the clues so far, so there is no "
            "probing, and no changing just one thing to see."
        ),
        lambda say: say(
            "Tallies will lead you through rows 2 and 3: colours first, then places. After "
            "that they go, and the rows are your own."
        ),
    ),
    idea=lambda say: say(
        "Colours first, then places, then test. A row that fits every clue is nearly "
        "always a good row."
    ),
    exercises=(),
    worked=False,
    level="medium",
)
