"""Where settings, tables, progress and finished games are kept in storage."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

from codebreaker.rules import Rules, Status
from codebreaker.saves.fields import Fields
from codebreaker.saves.format import (
    read_finished,
    read_settings,
    read_table,
    write_record,
    write_rules,
    write_settings,
    write_table,
)
from codebreaker.saves.modes import Mode, Modes
from codebreaker.saves.progress import Progress, merged, read_progress, write_progress
from codebreaker.saves.records import Record, Table
from codebreaker.saves.safe_storage import SafeStorage, Storage, compact
from codebreaker.saves.settings import Settings

SETTINGS, PROGRESS, TABLE, FINISHED = "settings", "progress", "table:", "game:"
# A start looks at so many keys and replays so many games, however many are kept.
_KEYS_CHECKED, _GAMES_CHECKED = 24, 5


class Store:
    """The player's data. Each finished game has a key of its own, so it counts once."""

    def __init__(self, storage: Storage, modes: Modes, table_names: Collection[str]) -> None:
        self.storage = SafeStorage(storage)
        self.modes = modes
        self._names = table_names
        self._read_table = partial(read_table, modes=modes)
        self._read_finished = partial(read_finished, modes=modes)
        # Rises whenever this tab changes the finished games.
        self.revision = 0

    def stale(self, table: str) -> bool:
        """Whether another tab has changed the settings or this table."""
        return self.storage.changed(SETTINGS) or self.storage.changed(TABLE + table)

    def settings(self) -> Settings:
        """Return the settings."""
        return self.storage.read(SETTINGS, read_settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        """Keep the settings."""
        self.storage.write(SETTINGS, write_settings(settings))

    def progress(self) -> Progress:
        """Return the progress."""
        return self.storage.read(PROGRESS, read_progress) or {}

    def add_progress(self, progress: Progress) -> Progress:
        """Keep some progress, with whatever another tab has kept meanwhile, and return it all."""
        together = merged(self.progress(), progress)
        self.storage.write(PROGRESS, write_progress(together))
        return together

    def tables(self) -> dict[str, Table]:
        """Return the tables that have a game."""
        found = {name: self.storage.read(TABLE + name, self._read_table) for name in self._names}
        return {name: table for name, table in found.items() if table}

    def save_table(self, name: str, table: Table, picture: Fields) -> None:
        """Keep a table with the loader's picture of it, and its game if that has ended."""
        self.keep(table.record)
        self.storage.write(TABLE + name, {**write_table(table), "picture": picture})

    def keep(self, record: Record) -> None:
        """Keep a game if it has ended. Its first ending stands."""
        is_result = record.ended is not None and record.mode.kept
        if is_result and not self.storage.has(FINISHED + record.id):
            self.storage.write(FINISHED + record.id, write_record(record))
            self.revision += 1

    def forget(self, names: list[str]) -> None:
        """Delete what is kept under some names."""
        self.storage.remove(names)
        self.revision += 1

    def erase(self) -> None:
        """Delete everything."""
        self.storage.erase()
        self.revision += 1

    def ending_of(self, record: Record) -> Record | None:
        """Return how a game on a table has ended, here or elsewhere, if that is its result."""
        return self.finished_game(record.id) if record.mode.kept else None

    def has_result(self, identity: str) -> bool:
        """Whether a game has ended. It reads one key, and replays nothing."""
        return self.storage.has(FINISHED + identity)

    def finished_game(self, identity: str) -> Record | None:
        """Return one finished game."""
        return self.storage.read(FINISHED + identity, self._read_finished)

    def finished(self, holding: str = "") -> Iterator[Record]:
        """Replay every finished game that can be read, or those whose text has this in it."""
        for name in self.storage.names_holding(FINISHED, holding):
            yield from self._decode(self.storage.texts_of([name]).items())

    def checked_at_start(self) -> dict[str, str]:
        """Return the texts of the first few finished games. The rest are checked when used."""
        return dict(list(self.storage.texts(FINISHED, _KEYS_CHECKED).items())[:_GAMES_CHECKED])

    def check_some(self) -> None:
        """Look for damage among those games."""
        list(self._decode(self.checked_at_start().items()))

    def fewest_rows(self, mode: Mode, rules: Rules) -> int | None:
        """Return the fewest rows in which a game of this mode and size was won unaided."""
        if not mode.has_best:
            return None
        # Replaying thousands of games is slow, so only the shortest candidates are replayed.
        size = _spelling("rules", write_rules(rules))
        texts = list(self.storage.texts_of(self.storage.names_holding(FINISHED, size)).items())
        for name, value in {"mode": mode.name, "resigned": False, "helped": False}.items():
            spelling = _spelling(name, value)
            texts = [item for item in texts if spelling in item[1]]
        texts.sort(key=lambda item: _rows_listed(item[1]))
        games = (record.game for record in self._decode(texts))
        return next((len(game.turns) for game in games if game.status is Status.WON), None)

    def _decode(self, texts: Iterable[tuple[str, str]]) -> Iterator[Record]:
        for name, text in texts:
            if record := self.storage.decode(name, text, self._read_finished):
                yield record


def _spelling(name: str, value: object) -> str:
    return compact({name: value})[1:-1]


def _rows_listed(text: str) -> int:
    """Count a stored game's rows by their quotes, without parsing it."""
    return text.partition('"rows"')[2].partition("]")[0].count('"') // 2
