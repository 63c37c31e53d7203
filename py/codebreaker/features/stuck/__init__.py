"""Points a beginner to the bulb, once a game, when their last rows have told little."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Spec

ROWS_JUDGED = 3
# The memo that holds how many rows had been played when the bulb was pointed to.
POINTED = "pointed"
# It is among the settings' `seen` once the player has said "Never again".
NEVER_AGAIN = "tip-bulb"


def may_be_stuck(model: Model) -> bool:
    """Whether a player who has yet to win on this board is some rows into an unaided game."""
    record, played = model.record, len(model.game.turns)
    if played - record.given <= ROWS_JUDGED or NEVER_AGAIN in model.settings.seen:
        return False
    unaided = record.mode.has_code and model.table.playing and not record.helped
    return unaided and model.best is None and model.table.memo(POINTED) in ("", str(played))


SPEC = Spec(watches=may_be_stuck)
