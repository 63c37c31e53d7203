"""The tallies' card, and its buttons."""

from codebreaker.app.feature import Feature
from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.board.playing import helped
from codebreaker.features.tallies import BUILD, NUDGE, with_tallies


@message("build")
def build(model: Model) -> Model:
    """Turn the tallies on."""
    return with_tallies(helped(model), on=True)


FEATURE = Feature({BUILD: build(), NUDGE: build()})
