"""Two aids, off at first: the number of codes left, and tallies that stay on."""

from codebreaker.app.model import Companion, Model
from codebreaker.app.spec import Spec

AIDS = ("count_aid", "draft_aid")


def aids_apply(model: Model) -> bool:
    """Whether an aid is switched on, and the game on screen is one that it could help with."""
    wanted = "on" in (model.settings.count_aid, model.settings.draft_aid)
    return wanted and model.table.playing and model.record.mode.has_code


class AidAsked(Companion):
    """The form says what an aid costs, so one that is still on when it closes helps at once."""

    game_id: str

    def settled(self, model: Model) -> Model:
        """Wait for the form to close. Until then the aid shows nothing, and so costs nothing."""
        if model.dialog:
            return model
        model = model.without_companion(AidAsked)
        helps = model.record.id == self.game_id and aids_apply(model) and model.game.turns
        return model.with_record(model.record._replace(helped=True)) if helps else model


SPEC = Spec(watches=aids_apply)
