"""What How to play says of the coach."""

from codebreaker.app.html import Html, h
from codebreaker.words import Words


def about_the_coach(say: Words) -> list[Html]:
    """Draw the section's paragraphs."""
    ways = say(
        "The bulb offers three kinds of help: a question about your own board, tallies that show "
        "how your row fits each clue, or a good row to play."
    )
    questions = say(
        "Answer a question by tapping a colour, a peg or a number. What you prove goes into your "
        "notes, and “Show me” is always there."
    )
    cost = say(
        "Opening the bulb costs nothing. Taking its help after the first clue marks a game as "
        "helped. After a game, Review goes through your rows."
    )
    return [h("p", {}, text) for text in (ways, questions, cost)]
