"""Where games, bookmarks, settings and progress are kept in storage."""

from collections.abc import Collection
from functools import partial

from codebreaker.saves.fields import Fields
from codebreaker.saves.format import (
    read_bookmark,
    read_finished,
    read_settings,
    read_table,
    write_bookmark,
    write_settings,
    write_table,
)
from codebreaker.saves.modes import Modes
from codebreaker.saves.progress import Progress, merged, read_progress, write_progress
from codebreaker.saves.records import Record, Table
from codebreaker.saves.safe_storage import SafeStorage, Storage
from codebreaker.saves.settings import Settings

SETTINGS, PROGRESS, BOOKMARK = "settings", "progress", "bookmark:"
# A game moves from the first folder to the second when it ends, so each can be listed alone.
OPEN, FINISHED = "open:", "game:"
# A start looks at so many keys and replays so many of their games, however many are kept.
_KEYS_CHECKED, _GAMES_CHECKED = 24, 5


def entries_of(table: Table) -> dict[str, Fields | None]:
    """Return what to write, in order, so that a game is kept once. None deletes."""
    identity = table.record.id
    if table.record.is_result:
        return {FINISHED + identity: write_table(table), OPEN + identity: None}
    return {OPEN + identity: write_table(table) if table.worth_keeping else None}


class Store:
    """The player's data. Each game is kept once, under its id, and bookmarks point to a few."""

    def __init__(self, storage: Storage, modes: Modes, bookmarks: Collection[str]) -> None:
        self.storage = SafeStorage(storage)
        self.modes = modes
        self.bookmarks = bookmarks
        self._read_table = partial(read_table, modes=modes)
        self._read_finished = partial(read_finished, modes=modes)
        self._read_bookmark = partial(read_bookmark, modes=modes)
        # Rises whenever this tab changes a game other than the one on screen.
        self.revision = 0

    def watch(self, bookmark: str, table: Table) -> None:
        """Note how storage has the game on screen, for `stale`."""
        for name in _names_for(bookmark, table):
            self.storage.watch(name)

    def stale(self, bookmark: str, table: Table) -> bool:
        """Whether another tab has changed the settings or the game on screen."""
        # Every tap asks, and whatever happens to a begun game shows under its own name.
        names = [OPEN + table.record.id] if table.begun else _names_for(bookmark, table)
        return any(map(self.storage.changed, (SETTINGS, *names)))

    def settings(self) -> Settings:
        """Return the settings."""
        self.storage.watch(SETTINGS)
        return self.storage.read(SETTINGS, read_settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        """Keep the settings."""
        self.storage.write(SETTINGS, write_settings(settings))

    def progress(self) -> Progress:
        """Return the progress."""
        self.storage.watch(PROGRESS)
        return self.storage.read(PROGRESS, read_progress) or {}

    def add_progress(self, progress: Progress) -> Progress:
        """Keep some progress, with whatever another tab has kept meanwhile, and return it all."""
        together = merged(self.progress(), progress)
        self.storage.write(PROGRESS, write_progress(together))
        return together

    def kept(self, identity: str) -> Table | None:
        """Return a game that has been begun or finished. Should it be both, its result stands."""
        finished = self.storage.read(FINISHED + identity, self._read_finished)
        return finished or self.storage.read(OPEN + identity, self._read_table)

    def table(self, identity: str) -> Table | None:
        """Return a game, even one that was only looked at, so long as a bookmark has it."""
        marked = (self._marked(name) for name in self.bookmarks)
        looked_at = (one for one in marked if isinstance(one, Table) and one.record.id == identity)
        return self.kept(identity) or next(looked_at, None)

    def table_at(self, bookmark: str) -> Table | None:
        """Return the game that a bookmark points to."""
        marked = self._marked(bookmark)
        if isinstance(marked, Table):
            return self.kept(marked.record.id) or marked
        return self.kept(marked) if marked else None

    def id_at(self, bookmark: str) -> str | None:
        """Return the id that a bookmark points to, without reading its game."""
        marked = self._marked(bookmark)
        return marked.record.id if isinstance(marked, Table) else marked

    def _marked(self, bookmark: str) -> Table | str | None:
        return self.storage.read(BOOKMARK + bookmark, self._read_bookmark)

    def save(self, table: Table) -> None:
        """Keep a game, unless it has only been looked at."""
        for name, fields in entries_of(table).items():
            self.storage.write(name, fields)

    def mark(self, bookmark: str, table: Table, picture: Fields | None) -> None:
        """Point a bookmark to a game, with the picture that the loader draws of it."""
        self.storage.write(BOOKMARK + bookmark, {**write_bookmark(table), "picture": picture})

    def discard(self, identity: str) -> None:
        """Delete a game that has no result."""
        self.storage.write(OPEN + identity, None)

    def forget(self, names: list[str]) -> None:
        """Delete what is kept under some names."""
        self.storage.remove(names)
        self.revision += 1

    def erase(self) -> None:
        """Delete everything."""
        self.storage.erase()
        self.revision += 1

    def has_result(self, identity: str) -> bool:
        """Whether a game has ended. It reads one key, and replays nothing."""
        return self.storage.has(FINISHED + identity)

    def finished_game(self, identity: str) -> Record | None:
        """Return one finished game."""
        table = self.storage.read(FINISHED + identity, self._read_finished)
        return table.record if table else None

    def ids(self, *folders: str, prefix: str = "") -> list[str]:
        """Return the ids of the games in some folders, or those of them that have a prefix."""
        found = [n[len(one) :] for one in folders for n in self.storage.names(one + prefix)]
        return list(dict.fromkeys(found))

    def checked_at_start(self) -> list[str]:
        """Return the ids of the first few games. The rest are checked when they are used."""
        names = [one.partition(":") for one in self.storage.names("", _KEYS_CHECKED)]
        ids = [rest for folder, colon, rest in names if folder + colon in (OPEN, FINISHED)]
        return ids[:_GAMES_CHECKED]

    def check_some(self) -> None:
        """Look for damage in those games, and in the bookmarks and their games."""
        for identity in {*self.checked_at_start(), *map(self.id_at, self.bookmarks)}:
            if identity:
                self.kept(identity)


def _names_for(bookmark: str, table: Table) -> list[str]:
    return [BOOKMARK + bookmark, OPEN + table.record.id, FINISHED + table.record.id]
