"""Devious: there is no fixed code, and each row gets the clue that keeps the most codes alive."""

from codebreaker.app.spec import Entrance, Place, Spec, bookmark_for_each_level
from codebreaker.saves.modes import Codemaker, Mode

DEVIOUS = Mode("devious", Codemaker.ADVERSARY, home="devious-{board}", counted=True, has_best=True)
DEVIOUS_AGAIN = Mode(
    "devious-replay", Codemaker.ADVERSARY, home=DEVIOUS.home, own_bookmark="replay"
)

ENTRANCE = Entrance(
    Place.MORE_WAYS,
    "open",
    "devious",
    lambda say: say("Devious"),
    icon="venetian-mask",
    detail=lambda _, say: say("The code dodges your rows"),
)
BOOKMARKS = bookmark_for_each_level(DEVIOUS, ENTRANCE.label)

SPEC = Spec((ENTRANCE,), BOOKMARKS, (DEVIOUS, DEVIOUS_AGAIN))
