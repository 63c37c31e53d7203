"""A board of the player's own size."""

from codebreaker.app.spec import Entrance, Place, Spec, TableSpec
from codebreaker.features.levels import LEVEL

TABLE = TableSpec("custom", lambda say: say("Custom"), LEVEL)
CUSTOM = Entrance(
    Place.MORE_WAYS,
    "open",
    "custom",
    lambda say: say("Custom board"),
    icon="sliders-horizontal",
    detail=lambda _, say: say("Choose your own size"),
)

SPEC = Spec((CUSTOM,), (TABLE,))
