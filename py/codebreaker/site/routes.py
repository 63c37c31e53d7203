"""What the loader must know of tables, storage and gestures, taken from where Python defines it."""

from codebreaker.app.registry import TABLES
from codebreaker.app.spec import TableSpec
from codebreaker.app.tables import FIRST_TABLE
from codebreaker.board.dragging import DRAG_PIXELS, SAME_PLACE_PIXELS
from codebreaker.board.playing import DOUBLE_PRESS_MS
from codebreaker.features.tips.feature import FIRST_CLUE
from codebreaker.rules import LEVELS
from codebreaker.rules.levels import PAGE_SIZES, board_named
from codebreaker.rules.rows import DIGITS
from codebreaker.saves.fields import VERSION, Fields
from codebreaker.saves.safe_storage import PREFIX
from codebreaker.saves.store import FINISHED


def routes() -> Fields:
    """Return the data that web/loader/saved.js is given."""
    return {
        "prefix": PREFIX,
        "version": VERSION,
        "first": FIRST_TABLE,
        "mostRows": PAGE_SIZES["rows"][-1],
        "digits": DIGITS,
        "samePlacePixels": SAME_PLACE_PIXELS,
        "doublePressMs": DOUBLE_PRESS_MS,
        "dragPixels": DRAG_PIXELS,
        "finished": FINISHED,
        "welcomed": FIRST_CLUE,
        "tables": {name: _table(spec) for name, spec in TABLES.items()},
    }


def board_shown(spec: TableSpec) -> str | None:
    """Return the level whose empty screen stands in for a table that has no save yet."""
    level = board_named(spec.rules) if spec.rules and (spec.deals or spec.day_zero) else None
    return level if level in LEVELS else None


def _table(spec: TableSpec) -> Fields:
    fields = {
        "link": spec.own_address,
        "board": board_shown(spec),
        "dayZero": spec.day_zero,
    }
    return {name: value for name, value in fields.items() if value}
