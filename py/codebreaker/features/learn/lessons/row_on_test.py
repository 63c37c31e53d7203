"""Lesson 3: test a row before you play it."""

from codebreaker.features.learn.lesson import SMALL, Lesson, Plan, Shape

LESSON = Lesson(
    number=3,
    title=lambda say: say("Test a row before you play it"),
    introduction=(
        lambda say: say(
            "A good row fits every clue: it could be the code. The small counter beside each "
            "clue, its tally, tests your row for you."
        ),
        lambda say: say(
            "If 3 pegs of a row scored, your row must keep 3 of its colours. A tally of "
            "2/3 means that you have kept 2. Once every row has a tick, the tallies start "
            "again, and count pegs in the same slot as yours."
        ),
    ),
    idea=lambda say: say(
        "Colours first, then places, until every tally has a tick. In a game, the bulb "
        "turns the tallies on."
    ),
    exercises=(
        Plan(SMALL, (Shape(total=3, exact=1),), ("mend",)),
        Plan(SMALL, (Shape(total=2), Shape(total=3)), ("build",)),
        Plan(SMALL, (Shape(given=2), Shape(total=2), Shape(total=3)), ("crack",), noted=1),
    ),
    worked=False,
)
