"""The four levels and the Classic board: a random code, by the published rules."""

from functools import partial

from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.rules.levels import BOARDS
from codebreaker.saves.modes import Mode
from codebreaker.words.game import board_title

LEVEL = Mode("level", counted=True, has_best=True)

BOOKMARKS = {
    name: Bookmark(name, partial(board_title, board=name), LEVEL, rules, deals=True)
    for name, rules in BOARDS.items()
}
CLASSIC = Entrance(
    Place.MORE_WAYS,
    "table",
    "classic",
    lambda say: say("Classic board"),
    icon="grip",
    detail=lambda _, say: say("4 pegs, any repeats"),
)

SPEC = Spec((CLASSIC,), tuple(BOOKMARKS.values()), (LEVEL,))
