"""The helper for a game on a real board: the player enters the clues as well as the rows."""

from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.saves.modes import Codemaker, Mode

HELPER = Mode("helper", Codemaker.PLAYERS_WORD, home="helper")

BOOKMARK = Bookmark("helper", lambda say: say("Helper"), HELPER, own_address="helper")
ENTRANCE = Entrance(
    Place.MORE_WAYS,
    "open",
    "helper",
    lambda say: say("Helper for a real board"),
    icon="life-buoy",
    detail=lambda _, say: say("The coach suggests your rows"),
)

SPEC = Spec((ENTRANCE,), (BOOKMARK,), (HELPER,), links=("helper",))
