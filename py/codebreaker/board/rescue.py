"""Prepares storage for one more start, after starts that failed. It deletes nothing."""

from contextlib import suppress
from random import Random

from codebreaker.app.model import Device, Moment, Notice
from codebreaker.app.registry import BOOKMARKS, MODES
from codebreaker.app.session import Session
from codebreaker.board.views.screen import screen
from codebreaker.rules.levels import BOARDS
from codebreaker.saves.bests import BESTS
from codebreaker.saves.records import Table
from codebreaker.saves.safe_storage import PREFIX, Storage
from codebreaker.saves.store import BOOKMARK, FINISHED, OPEN, SETTINGS, Store
from codebreaker.saves.version_1 import TABLE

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
    store = Store(storage, MODES, BOOKMARKS)
    games = [folder + one for one in store.checked_at_start() for folder in (OPEN, FINISHED)]
    for name in (SETTINGS, BESTS, *games):
        _try(store, None, name)
    for bookmark in BOOKMARKS:
        _try(store, bookmark, TABLE + bookmark)
        if _try(store, bookmark, BOOKMARK + bookmark) and (identity := store.id_at(bookmark)):
            for folder in (OPEN, FINISHED):
                _try(store, bookmark, folder + identity, beside=BOOKMARK + bookmark)
    # What fails only when a browser draws it passes those trials, so the emptiest board is safest.
    settings = store.settings()
    others = {name: store.table_at(name) for name in BOARDS if name != settings.table}
    board = min(others, key=lambda name: _risk(others[name]))
    store.save_settings(settings.choose("table", board))


def _try(store: Store, bookmark: str | None, name: str, beside: str = "") -> bool:
    """Say whether a start gets past a stored value, and set the value aside if not."""
    texts = {one: text for one in (name, beside) if (text := store.storage.text(one)) is not None}
    if name not in texts or _starts_with({PREFIX + n: text for n, text in texts.items()}, bookmark):
        return True
    store.storage.set_aside(name, texts[name])
    return False


def _risk(table: Table | None) -> int:
    return 0 if table is None else 1 if table.playing else 2


def _starts_with(items: dict[str, str], bookmark: str | None = None) -> bool:
    with suppress(Exception):
        screen(Session(_Scratch(items), Moment(0, 0, Random(0)), Device(), bookmark).model)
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
