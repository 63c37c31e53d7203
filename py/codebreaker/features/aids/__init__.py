"""Two aids, off at first: the number of codes left, and a running test of the draft."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Spec

AIDS = ("count_aid", "draft_aid")


def aids_apply(model: Model) -> bool:
    """Whether an aid is switched on, and the game on screen is one that it could help with."""
    wanted = "on" in (model.settings.count_aid, model.settings.draft_aid)
    return wanted and model.table.playing and model.record.mode.has_code


SPEC = Spec(watches=aids_apply)
