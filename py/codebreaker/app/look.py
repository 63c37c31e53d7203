"""What a view needs to know of the player's settings."""

from typing import NamedTuple

from codebreaker.app.html import Html
from codebreaker.words import Words

Content = tuple[str, list[Html]]
"""The title and the parts of a dialog or a panel."""


class Look(NamedTuple):
    """The settings that change a view's text. The style sheet applies the others."""

    say: Words
    # The letters or digit on each colour's peg.
    marks: tuple[str, ...]
