"""The bulb: it tests a row, offers facts, and builds a row with the player."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Entrance, Place, Spec

BULB = Entrance(Place.DOCK, "hint", "", lambda say: say("Hint"), icon="hint", key="h")
# The memo that holds the hint on screen.
ON_SCREEN = "hint"


def hint_is_open(model: Model) -> bool:
    """Whether a hint is on screen."""
    return bool(model.table.memos and model.table.memo(ON_SCREEN)) and model.table.playing


SPEC = Spec((BULB,), watches=hint_is_open)
