"""What the loader must know of bookmarks, storage and gestures, as Python defines it."""

from codebreaker.app.opening import FIRST_BOOKMARK
from codebreaker.app.registry import BOOKMARKS
from codebreaker.app.spec import Bookmark
from codebreaker.board.dragging import DRAG_PIXELS, SAME_PLACE_PIXELS
from codebreaker.board.playing import DOUBLE_PRESS_MS
from codebreaker.features.daily import TODAY
from codebreaker.features.tips.feature import FIRST_CLUE
from codebreaker.rules import LEVELS
from codebreaker.rules.daily import DAY_ZERO
from codebreaker.rules.levels import PAGE_SIZES, board_named
from codebreaker.rules.rows import DIGITS
from codebreaker.saves.fields import VERSION, Fields
from codebreaker.saves.safe_storage import PREFIX
from codebreaker.saves.store import FINISHED, OPEN


def routes() -> Fields:
    """Return the data that web/loader/saved.js is given."""
    return {
        "prefix": PREFIX,
        "version": VERSION,
        "first": FIRST_BOOKMARK,
        "mostRows": PAGE_SIZES["rows"][-1],
        "digits": DIGITS,
        "samePlacePixels": SAME_PLACE_PIXELS,
        "doublePressMs": DOUBLE_PRESS_MS,
        "dragPixels": DRAG_PIXELS,
        "open": OPEN,
        "finished": FINISHED,
        "welcomed": FIRST_CLUE,
        "dayZero": DAY_ZERO,
        "today": TODAY.name,
        "bookmarks": {name: _route(spec) for name, spec in BOOKMARKS.items()},
    }


def board_shown(spec: Bookmark) -> str | None:
    """Return the level whose empty screen stands in for a bookmark that has no save yet."""
    level = board_named(spec.rules) if spec.rules and (spec.deals or spec is TODAY) else None
    return level if level in LEVELS else None


def _route(spec: Bookmark) -> Fields:
    fields = {
        "link": spec.own_address,
        "board": board_shown(spec),
    }
    return {name: value for name, value in fields.items() if value}
