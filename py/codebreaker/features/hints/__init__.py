"""The bulb: it tests a row, offers facts, and builds a row with the player."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Entrance, Place, Spec

BULB = Entrance(Place.DOCK, "hint", "", lambda say: say("Hint"), icon="hint", key="h")
# The memo that holds the hint on screen.
ON_SCREEN = "hint"


def hint_is_open(model: Model) -> bool:
    """Whether a hint is on screen."""
    return model.table.playing and bool(model.table.memo(ON_SCREEN))


SPEC = Spec((BULB,), watches=hint_is_open)
