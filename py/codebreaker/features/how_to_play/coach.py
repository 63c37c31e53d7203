"""What How to play says of the coach."""

from codebreaker.app.html import Html, h
from codebreaker.words import Words


def about_the_coach(say: Words) -> list[Html]:
    """Draw the section's paragraphs."""
    test = say(
        "With a full row, the bulb tests it: if it were the code, would each played row have "
        "scored what it did? Otherwise it gives a fact and its reason."
    )
    walk = say(
        "“Build a row with me” finds a row that fits, step by step: colours first, then places. "
        "Each step is a must, or a try that you can choose and take back."
    )
    cost = say(
        "After the first clue, the bulb marks a game as helped. After a game, Review goes through "
        "your rows."
    )
    return [h("p", {}, text) for text in (test, walk, cost)]
