"""What How to play says of the player's notes."""

from codebreaker.app.html import Html, h
from codebreaker.words import Words


def about_notes(say: Words) -> list[Html]:
    """Draw the section's paragraphs."""
    notes = say(
        "The notebook is for your own marks, and is not help. Each numbered line is a slot: tap "
        "once to rule a colour out, and twice for certain. The lines below are for a colour's "
        "copies."
    )
    return [h("p", {}, notes)]
