"""What How to play says of the coach."""

from codebreaker.app.html import Html, h
from codebreaker.words import Words


def about_the_coach(say: Words) -> list[Html]:
    """Draw the section's paragraphs."""
    hints = say(
        "The bulb gives a hint, a little more at each tap: where to look, then what follows and "
        "why, then a good row. After a game, Review goes through your rows."
    )
    return [h("p", {}, hints)]
