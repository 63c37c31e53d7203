"""Prepares storage for one more start, after starts that failed. It deletes nothing."""

from contextlib import suppress
from random import Random

from codebreaker.app.model import Device, Moment, Notice
from codebreaker.app.registry import MODES, TABLES
from codebreaker.app.session import Session
from codebreaker.board.views.screen import screen
from codebreaker.rules.levels import BOARDS
from codebreaker.saves.safe_storage import PREFIX, Storage
from codebreaker.saves.store import SETTINGS, TABLE, Store

# What to say after each of the loader's ways in.
RESCUED = {
    "mend": Notice(lambda say: say("The game has started on another board. Nothing was deleted.")),
    "bare": Notice(
        lambda say: say(
            "The game could start only by leaving its storage closed. Your saved games are still "
            "there, for a later version to open."
        )
    ),
}


def rescue(storage: Storage) -> None:
    """Set aside each value that stops a start by itself, and turn to another board."""
    if not _starts_with({}):
        # The fault is not in the data, all of which would look guilty.
        return
    store = Store(storage, MODES, TABLES)
    for name in (SETTINGS, *(TABLE + table for table in TABLES), *store.checked_at_start()):
        text = storage.get(PREFIX + name)
        table = name.removeprefix(TABLE) if name.startswith(TABLE) else None
        if text is not None and not _starts_with({PREFIX + name: text}, table):
            store.storage.set_aside(name, text)
    # What fails only when a browser draws it passes that trial, so the emptiest board is safest.
    settings, tables = store.settings(), store.tables()
    others = [name for name in BOARDS if name != settings.table]
    board = min(others, key=lambda one: (one in tables, one in tables and not tables[one].playing))
    store.save_settings(settings.choose("table", board))


def _starts_with(items: dict[str, str], table: str | None = None) -> bool:
    with suppress(Exception):
        screen(Session(_Scratch(items), Moment(0, 0, Random(0)), Device(), table).model)
        return True
    return False


class _Scratch:
    """A `Storage` for a trial, which leaves no trace."""

    def __init__(self, items: dict[str, str]) -> None:
        self._items = items

    def get(self, key: str) -> str | None:
        return self._items.get(key)

    def put(self, key: str, text: str) -> bool:
        self._items[key] = text
        return True

    def remove(self, key: str) -> None:
        self._items.pop(key, None)

    def keys(self, most: int | None) -> list[str]:
        return list(self._items)[:most]

    def keys_holding(self, part: str) -> list[str]:
        return [key for key, text in self._items.items() if part in text]

    def joined(self, keys: list[str]) -> str:
        return "\n".join([self._items.get(key, "") for key in keys])

    def remove_all(self, keys: list[str]) -> None:
        for key in keys:
            self.remove(key)

    def clear(self) -> None:
        self._items.clear()
