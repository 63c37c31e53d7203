"""Strict's referee, and the choice of its level."""

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import show
from codebreaker.app.model import Model
from codebreaker.board.choices import LevelChoice
from codebreaker.board.fitting_referee import FittingReferee
from codebreaker.features.strict import BOOKMARKS, ENTRANCE, STRICT, STRICT_AGAIN
from codebreaker.words import Words


class StrictReferee(FittingReferee):
    """Scores only rows that fit."""

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what the mode asks, until it has been played by."""
        fresh = model.table.playing and not model.game.turns
        return [h("p", {}, look.say("Every row must fit the clues"))] if fresh else []


def _about(say: Words) -> str:
    return say("A row that cannot be the code is refused, with the reason, and costs nothing.")


FEATURE = Feature(
    {ENTRANCE: show(LevelChoice(ENTRANCE, _about, BOOKMARKS))},
    {STRICT: StrictReferee(), STRICT_AGAIN: StrictReferee()},
)
