"""Lesson 12: a whole game on Medium, by the method."""

from codebreaker.features.learn.lesson import Lesson

LESSON = Lesson(
    number=12,
    title=lambda say: say("A whole game on Medium, by the method"),
    introduction=(
        lambda say: say(
            "Now a whole game. Usually the best row is one that could be the code. To practise "
            "that, every row here must fit all the clues so far."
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
