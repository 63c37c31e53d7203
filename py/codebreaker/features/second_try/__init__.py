"""A second try at a game, from a row of its review. It counts for nothing."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Entrance, Place, Spec, TableSpec
from codebreaker.saves.modes import Mode

SECOND_TRY = Mode("replay")

TABLE = TableSpec("replay", lambda say: say("Second try"))


def _unfinished(model: Model) -> bool:
    return TABLE.name in model.tables and model.tables[TABLE.name].playing


RESUME = Entrance(
    Place.MORE_WAYS, "table", TABLE.name, TABLE.title, icon="rotate-ccw", shown=_unfinished
)

SPEC = Spec((RESUME,), (TABLE,), (SECOND_TRY,))
