"""A board of the player's own size."""

from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.features.levels import LEVEL

BOOKMARK = Bookmark("custom", lambda say: say("Custom"), LEVEL)
CUSTOM = Entrance(
    Place.MORE_WAYS,
    "open",
    "custom",
    lambda say: say("Custom board"),
    icon="sliders-horizontal",
    detail=lambda _, say: say("Choose your own size"),
)

SPEC = Spec((CUSTOM,), (BOOKMARK,))
