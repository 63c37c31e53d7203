"""The referee of a game in which every row must fit. A refusal costs nothing, and is not help."""

from codebreaker.app.model import Model
from codebreaker.board.notices import INCOMPLETE_CODE
from codebreaker.board.playing import refuse
from codebreaker.board.referee import BoardReferee
from codebreaker.board.tallying import Misfit
from codebreaker.rules.tallies import tallies_of


class FittingReferee(BoardReferee):
    """Scores only rows that fit."""

    def validate(self, model: Model) -> Model:
        """Play the draft if it could be the code. Otherwise show why it could not."""
        game, row = model.game, model.table.draft.row
        if not all(row):
            return refuse(model, INCOMPLETE_CODE)
        if tallies_of(game.rules, game.turns, row).fits:
            return super().validate(model)
        return refuse(model, Misfit(game.rules, game.turns, row).refusal())
