"""Strict: every row must be a possible code that fits all the clues so far."""

from codebreaker.app.spec import Entrance, Place, Spec, bookmark_for_each_level
from codebreaker.saves.modes import Mode

STRICT = Mode("strict", home="strict-{board}", counted=True, has_best=True, rows_must_fit=True)
STRICT_AGAIN = Mode("strict-replay", home=STRICT.home, own_bookmark="replay", rows_must_fit=True)

ENTRANCE = Entrance(
    Place.MORE_WAYS,
    "open",
    "strict",
    lambda say: say("Strict"),
    icon="list-checks",
    detail=lambda _, say: say("Every row must fit the clues"),
)
BOOKMARKS = bookmark_for_each_level(STRICT, ENTRANCE.label)

SPEC = Spec((ENTRANCE,), BOOKMARKS, (STRICT, STRICT_AGAIN))
