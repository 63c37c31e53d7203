"""Opens what version 1 stored, as docs/stored-format.md describes.

It kept a game in play at a "table", and made a game of its own for each friend's link. Its other
finished games differ so little that `format` reads them where they are.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from codebreaker.rules import Status
from codebreaker.rules.daily import counts, day_id
from codebreaker.saves.bests import BESTS
from codebreaker.saves.challenge_links import contest_id, day_of_origin, rivals_of, same_code
from codebreaker.saves.fields import Fields, field, versioned
from codebreaker.saves.format import read_finished, read_table
from codebreaker.saves.merging import combined, follows_on, merged, takes_the_bookmark
from codebreaker.saves.modes import Modes
from codebreaker.saves.records import Table
from codebreaker.saves.store import FINISHED, Store

TABLE = "table:"
_LEDGER = "ledger"

DayOf = Callable[[int], int]
"""Gives the local day on which a time falls."""


class OldTable(NamedTuple):
    """A table's game, and the loader's picture of it."""

    table: Table
    picture: Fields | None


def read_old_table(value: object, modes: Modes) -> OldTable:
    """Read a table, whose game was an object inside it."""
    fields = versioned(value)
    table = read_table({**fields, **field(fields, "game", dict)}, modes)
    if not table.record.mode.kept:
        # Another try at a puzzle had the id of its first answer.
        table = table._replace(record=table.record._replace(id=f"again-{table.record.number}"))
    return OldTable(table, fields.get("picture"))


class Gathering:
    """Version 1's games, with the copies of each made one."""

    def __init__(self, modes: Modes, day_of: DayOf, stored: Callable[[str], Table | None]) -> None:
        self._modes, self._day_of, self._stored = modes, day_of, stored
        self.games: dict[str, Table] = {}
        self._new_ids: dict[str, str] = {}

    def take(self, tables: Iterable[Table]) -> None:
        """Take some copies. Those of a contest come last, so that they find its first game."""
        copies: dict[str, Table] = {}
        for table in tables:
            identity = table.record.id
            copies[identity] = merged(copies.get(identity) or self._stored(identity), table)
        self.games = {identity: one for identity, one in copies.items() if not one.record.rivals}
        for identity, table in copies.items():
            if table.record.rivals:
                moved = self._as_a_day(table) or self._in_its_contest(table) or table
                self.games[moved.record.id], self._new_ids[identity] = moved, moved.record.id

    def game_for(self, copy: Table) -> Table:
        """Return the game that a copy has become part of."""
        return self.games[self._new_ids.get(copy.record.id, copy.record.id)]

    def _find(self, identity: str) -> Table | None:
        return self.games.get(identity) or self._stored(identity)

    def _as_a_day(self, table: Table) -> Table | None:
        rivals = rivals_of(table.record)
        if not rivals or (number := day_of_origin(rivals[0])) is None:
            return None
        day, record = self._find(day_id(number)), table.record
        if day and _standing(day) >= _standing(table):
            return combined(day, table._replace(record=record._replace(mode=day.record.mode)))
        started = min(record.started, day.record.started) if day else record.started
        in_time = counts(number, self._day_of(started), self._day_of(record.ended or started))
        mode = self._modes["daily" if in_time else "past-daily"]
        table = table._replace(
            record=record._replace(id=day_id(number), mode=mode, started=started)
        )
        return combined(table, day) if day else table

    def _in_its_contest(self, table: Table) -> Table | None:
        if not (rivals := rivals_of(table.record)):
            return None
        identity = contest_id(rivals[0])
        first = self._find(rivals[0].origin) or self._find(identity)
        if first is None:
            return table._replace(record=table.record._replace(id=identity))
        ours, theirs = first.record, table.record
        # One who played their own link has two games on one code, and keeps both.
        same_rows = ours.game == theirs.game or (table.playing and follows_on(ours, theirs))
        same_game = same_rows or (first.playing and theirs.game.turns == ours.game.turns)
        if not (same_code(ours, theirs.game) and (same_game or follows_on(theirs, ours))):
            return None
        return merged(first, table._replace(record=theirs._replace(id=ours.id, mode=ours.mode)))


def _standing(table: Table) -> tuple[bool, int, bool]:
    """A win is best, then more rows. Version 1 could give a game up unasked, so play beats that."""
    game = table.record.game
    return game.status is Status.WON, len(game.turns), table.playing


def migrate(store: Store, day_of: DayOf) -> None:
    """Move version 1's tables into the store.

    Each is deleted only once its game is kept, and a game that is here already is merged. So this
    can stop anywhere, for lack of room too, and can run again after an old tab has written.
    """
    storage, modes = store.storage, store.modes
    read = partial(read_old_table, modes=modes)
    old = {name: one for name in store.bookmarks if (one := storage.read(TABLE + name, read))}
    if not old:
        return
    storage.remove([_LEDGER, BESTS])
    names = storage.names(f"{FINISHED}challenge-")
    contests = list(filter(None, [storage.read(n, partial(_contest, modes=modes)) for n in names]))
    gathering = Gathering(modes, day_of, store.kept)
    gathering.take([*contests, *[one.table for one in old.values()]])
    for contest in contests:
        _keep(store, game := gathering.game_for(contest))
        if game.record.id != contest.record.id:
            storage.write(FINISHED + contest.record.id, None)
    for name, (table, picture) in old.items():
        _keep(store, game := gathering.game_for(table))
        if takes_the_bookmark(game, store.table_at(name)):
            store.mark(name, game, picture if game.record.id == table.record.id else None)
        storage.write(TABLE + name, None)


def _keep(store: Store, table: Table) -> None:
    store.save(table)
    if table.playing:
        # It may have prevailed over a copy that was given up.
        store.storage.write(FINISHED + table.record.id, None)


def _contest(value: object, modes: Modes) -> Table | None:
    return read_finished(value, modes) if "rival" in versioned(value) else None
