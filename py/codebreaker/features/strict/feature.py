"""The referee that refuses a row which cannot be the code. That costs nothing, and is not help."""

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import show
from codebreaker.app.model import Model, Notice
from codebreaker.board.choices import LevelChoice
from codebreaker.board.notices import INCOMPLETE_CODE
from codebreaker.board.playing import refuse
from codebreaker.board.referee import BoardReferee
from codebreaker.board.trial import Trial
from codebreaker.features.strict import BOOKMARKS, ENTRANCE, STRICT, STRICT_AGAIN
from codebreaker.words import Words


class StrictReferee(BoardReferee):
    """Scores only rows that fit."""

    second_try = STRICT_AGAIN

    def validate(self, model: Model) -> Model:
        """Play the draft if it could be the code. Otherwise say why it could not."""
        game, row = model.game, model.table.draft.row
        if not all(row):
            return refuse(model, INCOMPLETE_CODE)
        trial = Trial(game.rules, game.turns, row)
        if trial.check.fits:
            return super().validate(model)
        return refuse(model, Notice(trial.in_words, True, trial.lit, trial.overlay))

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
