"""The export file, and how its tables merge with those already here."""

import json
from collections.abc import Collection, Generator, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from codebreaker.rules import Rules
from codebreaker.saves.fields import (
    VERSION,
    DamagedError,
    Fields,
    NewerError,
    field,
    number_field,
)
from codebreaker.saves.format import (
    read_finished,
    read_settings,
    read_table,
    write_settings,
    write_table,
)
from codebreaker.saves.long_json import parse_long_json
from codebreaker.saves.modes import Mode, Modes
from codebreaker.saves.progress import Progress, read_progress, write_progress
from codebreaker.saves.records import Table
from codebreaker.saves.results import BATCH, Result, glance, result_of, results_in
from codebreaker.saves.safe_storage import compact
from codebreaker.saves.settings import Settings
from codebreaker.saves.store import Store

LARGEST_FILE = 10_000_000
_APP = "codebreaker-master"

Bests = Mapping[tuple[Mode, Rules | None], int]
"""The fewest rows of an unaided win, in each mode and size that has a best."""


class Refusal(StrEnum):
    """Why a file was not imported."""

    TOO_LARGE = "file-too-large"
    UNREADABLE = "file-unreadable"
    EMPTY = "file-empty"
    FOREIGN = "file-foreign"
    DAMAGED = "file-damaged"
    NEWER = "file-newer"
    NO_ROOM = "file-no-room"


class RefusedError(ValueError):
    """A file that cannot be imported."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class Backup(NamedTuple):
    """All that a player has."""

    settings: Settings
    tables: dict[str, Table]
    finished: list[Result]
    progress: Mapping[str, int] = {}

    @property
    def results(self) -> list[Result]:
        """Its finished games, with any that are only on its tables."""
        records = [table.record for table in self.tables.values()]
        return [*[result_of(one) for one in records if one.ended is not None], *self.finished]


def write_games(store: Store) -> Generator[None, None, str]:
    """Return the finished games as the export file has them, one a line, yielding between games."""
    games = []
    for results in results_in(store):
        games += [(result.started, result.text) for result in results]
        yield
    games.sort()
    yield
    return ",\n".join([text for _, text in games])


def write_backup(
    settings: Settings, tables: Mapping[str, Table], games: str, progress: Progress | None = None
) -> str:
    """Return the export file's text, given what `write_games` returned."""
    head = {
        "app": _APP,
        "v": VERSION,
        "settings": write_settings(settings),
        "tables": {name: write_table(table) for name, table in tables.items()},
        **({"progress": write_progress(progress)} if progress else {}),
    }
    return f'{compact(head)[:-1]},"games":[\n{games}\n]}}\n'


def read_backup(
    data: bytes, modes: Modes, table_names: Collection[str]
) -> Generator[None, None, Backup]:
    """Read an export file, yielding between games. Raises RefusedError unless all of it reads."""
    try:
        fields = yield from _open(data)
        settings = read_settings(fields.get("settings"))
        progress = read_progress(fields["progress"]) if "progress" in fields else {}
        tables = {}
        for name, table in field(fields, "tables", dict).items():
            tables[name] = read_table(table, modes)
            yield
        if tables.keys() - table_names:
            raise RefusedError(Refusal.NEWER)
        finished = yield from _read_games(field(fields, "games", list), modes)
    except NewerError as error:
        raise RefusedError(Refusal.NEWER) from error
    except DamagedError as error:
        raise RefusedError(Refusal.DAMAGED) from error
    return Backup(settings, tables, finished, progress)


def _read_games(games: list[Any], modes: Modes) -> Generator[None, None, list[Result]]:
    results = []
    for start in range(0, len(games), BATCH):
        batch, texts = games[start : start + BATCH], []
        for game in batch:
            texts.append(compact(game))
            yield
        for game, result in zip(batch, glance(texts, modes), strict=True):
            results.append(result or result_of(read_finished(game, modes)))
            yield
    return results


def _open(data: bytes) -> Generator[None, None, Fields]:
    if len(data) > LARGEST_FILE:
        raise RefusedError(Refusal.TOO_LARGE)
    # Editors add byte-order marks, save as UTF-16 and leave end-of-file marks.
    text = data.decode(json.detect_encoding(data), "replace").strip("\ufeff\x1a\x00 \t\r\n")
    if not text:
        raise RefusedError(Refusal.EMPTY)
    if _APP not in text:
        raise RefusedError(Refusal.FOREIGN)
    yield
    fields = yield from parse_long_json(text.replace("\xa0", " "))
    if not isinstance(fields, dict) or fields.get("app") != _APP:
        raise RefusedError(Refusal.FOREIGN)
    if number_field(fields, "v", range(1, 2**31)) > VERSION:
        raise RefusedError(Refusal.NEWER)
    return fields


def merge_tables(
    store: Store, backup: Backup, here: Mapping[str, Table], bests: Bests
) -> dict[str, Table]:
    """Return the tables to play on, once a backup's finished games have been kept."""
    tables = dict(here)
    for name, imported in backup.tables.items():
        if name not in here or _displaces(imported, here[name], store):
            tables[name] = imported
    # Help taken on either device stays with the game.
    records = [table.record for table in (*here.values(), *backup.tables.values())]
    helped = {record.id for record in records if record.helped}
    for name, table in tables.items():
        best = bests.get((table.record.mode, table.record.game.rules))
        # A game that ended on one device must not be played again on the other.
        ending = store.ending_of(table.record)
        if ending and ending != table.record:
            table = Table.lay(ending)
        elif table.playing and table.record.id in helped:
            table = table._replace(record=table.record._replace(helped=True))
        # A table that is the same object as before is not saved again.
        tables[name] = table if table.best == best else table._replace(best=best)
    return tables


def merge_settings(backup: Backup, settings: Settings, here: Mapping[str, Table]) -> Settings:
    """Take a backup's settings, but not aids that would mark a game under way here as helped."""
    merged = backup.settings._replace(table=settings.table, previous_table=settings.previous_table)
    merged = merged._replace(name=merged.name or settings.name)
    if any(table.under_way for table in here.values()):
        return merged._replace(count_aid=settings.count_aid, draft_aid=settings.draft_aid)
    return merged


def _displaces(imported: Table, here: Table, store: Store) -> bool:
    """Whether an imported table should replace ours. A game under way here is never lost."""
    if here.record.mode.dated and imported.record.number < here.record.number:
        return False
    if here.untouched and not here.record.helped:
        return True
    if here.record.id == imported.record.id:
        ours, theirs = here.record.game.turns, imported.record.game.turns
        return len(theirs) > len(ours) and theirs[: len(ours)] == ours
    if imported.untouched or store.finished_game(imported.record.id):
        return False
    return not here.playing or (imported.under_way and not here.under_way)


def left_out(backup: Backup, tables: Mapping[str, Table], store: Store) -> bool:
    """Whether a game under way in a backup gave way to another that is under way here."""
    return any(
        table.under_way
        and table.record.id != tables[name].record.id
        and not store.finished_game(table.record.id)
        for name, table in backup.tables.items()
    )
