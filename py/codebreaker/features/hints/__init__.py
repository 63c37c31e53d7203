"""The bulb: it asks questions, names wrong notes, suggests a row, and leads to the tallies."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Entrance, Place, Spec

BULB = Entrance(Place.DOCK, "hint", "", lambda say: say("Hint"), icon="hint", key="h")
ASK = Entrance(Place.ELSEWHERE, "ask", "", lambda say: say("Ask me a question"))
# In a puzzle a good row is the answer, so the coach offers it only after its last question.
SUGGEST = Entrance(
    Place.ELSEWHERE,
    "suggest-row",
    "",
    lambda say: say("Suggest a row"),
    shown=lambda model: not model.record.mode.one_try,
)
# The memos that hold the hint on screen, and what its questions have proved.
ON_SCREEN, PROVED = "hint", "proved"


def hint_is_open(model: Model) -> bool:
    """Whether a hint is on screen."""
    return bool(model.table.memos and model.table.memo(ON_SCREEN)) and model.table.playing


def _has_something_to_show(model: Model) -> bool:
    table = model.table
    # Only the key of a group has an equals sign.
    return hint_is_open(model) or bool(table.memos and "=" in table.memo(PROVED) and table.playing)


SPEC = Spec((BULB, ASK, SUGGEST), watches=_has_something_to_show)
