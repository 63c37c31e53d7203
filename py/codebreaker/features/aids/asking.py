"""An aid that the player switches on in the middle of a game."""

from codebreaker.app.model import Companion, Model
from codebreaker.board.playing import helped
from codebreaker.features.aids import aids_apply


class AidAsked(Companion):
    """The form says what an aid costs, so one that is still on when it closes helps at once."""

    game_id: str

    def settled(self, model: Model) -> Model:
        """Wait for the form to close. Until then the aid shows nothing, and so costs nothing."""
        if model.dialog:
            return model
        model = model.without_companion(AidAsked)
        helps = model.record.id == self.game_id and aids_apply(model) and model.game.turns
        return helped(model) if helps else model
