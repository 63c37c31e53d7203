"""What How to play says of the player's notes."""

from codebreaker.app.html import Html, h
from codebreaker.words import Words


def about_notes(say: Words) -> list[Html]:
    """Draw the section's paragraphs."""
    notes = say(
        "The pencil turns note-taking on. A colour of the palette is then noted as out, then in; "
        "a played peg as not in that slot, then as there. A third press clears the note. Pegs that "
        "are certain are carried into each new row. Notes are your own work, and are not help."
    )
    return [h("p", {}, notes)]
