"""Puzzles: some rows are already played, exactly one code fits them, and there is one try."""

from codebreaker.app.spec import Entrance, Place, Spec, TableSpec
from codebreaker.saves.modes import Mode

PUZZLE = Mode("puzzle", home="puzzle", counted=True, one_try=True, numbered=True)

TABLE = TableSpec(
    "puzzle", lambda say: say("Puzzle"), PUZZLE, own_address="puzzle", address_has_number=True
)
PUZZLES = Entrance(Place.MORE_WAYS, "open", "puzzles", lambda say: say("Puzzles"))

SPEC = Spec((PUZZLES,), (TABLE,), (PUZZLE,), links=("puzzle",))
