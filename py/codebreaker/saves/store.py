"""Where settings, tables and finished games are kept on the shelf."""

from collections.abc import Iterable, Iterator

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
from codebreaker.saves.modes import TABLES
from codebreaker.saves.records import Record, Table
from codebreaker.saves.settings import Settings
from codebreaker.saves.shelf import Shelf, Storage, compact

SETTINGS, TABLE, FINISHED = "settings", "table:", "game:"
# A start looks at so many keys and replays so many games, however many are kept.
_KEYS_CHECKED, _GAMES_CHECKED = 24, 5


class Store:
    """The player's data. Each finished game has a key of its own, so it counts once."""

    def __init__(self, storage: Storage) -> None:
        self.shelf = Shelf(storage)

    def stale(self, table: str) -> bool:
        """Whether another tab has changed the settings or this table."""
        return self.shelf.changed(SETTINGS) or self.shelf.changed(TABLE + table)

    def settings(self) -> Settings:
        """Return the settings."""
        return self.shelf.read(SETTINGS, read_settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        """Keep the settings."""
        self.shelf.write(SETTINGS, write_settings(settings))

    def tables(self) -> dict[str, Table]:
        """Return the tables that have a game."""
        found = {name: self.shelf.read(TABLE + name, read_table) for name in TABLES}
        return {name: table for name, table in found.items() if table}

    def save_table(self, name: str, table: Table, picture: Fields) -> None:
        """Keep a table with the loader's picture of it, and its game if that has ended."""
        self.keep(table.record)
        self.shelf.write(TABLE + name, {**write_table(table), "picture": picture})

    def keep(self, record: Record) -> None:
        """Keep a game if it has ended. Its first ending stands."""
        if record.ended is not None and not self.shelf.has(FINISHED + record.id):
            self.shelf.write(FINISHED + record.id, write_record(record))

    def keep_all(self, records: Iterable[Record]) -> int | None:
        """Keep the finished games that are new. Return how many, or None if they do not fit."""
        known = self.shelf.texts(FINISHED)
        new: dict[str, str] = {}
        for record in records:
            name, text = FINISHED + record.id, compact(write_record(record))
            if known.get(name, text) != text:
                # A copy that turns out to be damaged is set aside, which frees its name.
                self.shelf.decode(name, known[name], read_finished)
            if name not in known or (known[name] != text and not self.shelf.has(name)):
                new[name] = text
        return len(new) if self.shelf.add_all(new) else None

    def finished_game(self, identity: str) -> Record | None:
        """Return one finished game."""
        return self.shelf.read(FINISHED + identity, read_finished)

    def finished(self, prefix: str = "") -> Iterator[Record]:
        """Yield every finished game that can be read, or those whose id has a prefix."""
        return self._decode(self.shelf.texts(FINISHED + prefix).items())

    def checked_at_start(self) -> dict[str, str]:
        """Return the texts of the first few finished games. The rest are checked when used."""
        return dict(list(self.shelf.texts(FINISHED, _KEYS_CHECKED).items())[:_GAMES_CHECKED])

    def check_some(self) -> None:
        """Look for damage among those games."""
        list(self._decode(self.checked_at_start().items()))

    def fewest_rows(self, rules: Rules) -> int | None:
        """Return the fewest rows in which a game with these rules was won unaided."""
        # Replaying thousands of games is slow, so they are sifted and ranked as text first.
        wanted = compact({"rules": write_rules(rules)})[1:-1]
        texts = [item for item in self.shelf.texts(FINISHED).items() if wanted in item[1]]
        for flag in ('"resigned":true', '"helped":true'):
            texts = [item for item in texts if flag not in item[1]]
        texts.sort(key=lambda item: item[1].count(","))
        games = (record.game for record in self._decode(texts) if record.counts)
        return next((len(game.turns) for game in games if game.status is Status.WON), None)

    def _decode(self, texts: Iterable[tuple[str, str]]) -> Iterator[Record]:
        for name, text in texts:
            if record := self.shelf.decode(name, text, read_finished):
                yield record
