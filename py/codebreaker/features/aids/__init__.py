"""Two aids, off at first: the number of codes left, and whether the draft can be the code."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Spec


def _switched_on(model: Model) -> bool:
    wanted = "on" in (model.settings.count_aid, model.settings.draft_aid)
    return wanted and model.table.playing and model.record.mode.has_code


SPEC = Spec(watches=_switched_on)
