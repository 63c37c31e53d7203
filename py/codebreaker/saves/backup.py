"""The export file."""

import json
from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from codebreaker.saves.fields import (
    VERSION,
    DamagedError,
    Fields,
    NewerError,
    field,
    parse_json,
    versioned,
)
from codebreaker.saves.format import (
    read_bookmark,
    read_settings,
    read_table,
    write_bookmark,
    write_settings,
    write_table,
)
from codebreaker.saves.modes import Modes
from codebreaker.saves.progress import Progress, read_progress, write_progress
from codebreaker.saves.records import Table
from codebreaker.saves.safe_storage import compact
from codebreaker.saves.settings import Settings
from codebreaker.saves.store import FINISHED, OPEN, Store
from codebreaker.saves.version_1 import DayOf, Gathering, read_old_table
from codebreaker.work import StoreWork

LARGEST_FILE = 10_000_000
_APP = "codebreaker-master"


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
    progress: Progress
    games: list[Table]
    bookmarks: Mapping[str, Table]


def write_games(store: Store) -> StoreWork[str]:
    """Return the part of the file that holds the bookmarks, and the games, one a line."""
    ids, lines = store.ids(FINISHED, OPEN), []
    for done, identity in enumerate(ids):
        yield done / len(ids)
        # Each is replayed, since one damaged game would have the whole file refused.
        if table := store.kept(identity):
            lines.append((table.record.started, compact(write_table(table))))
    marked = {name: store.table_at(name) for name in store.bookmarks}
    bookmarks = compact({name: write_bookmark(table) for name, table in marked.items() if table})
    games = ",\n".join([text for _, text in sorted(lines)])
    return f'"bookmarks":{bookmarks},"games":[\n{games}\n]'


def write_backup(settings: Settings, progress: Progress, games: str) -> str:
    """Return the export file's text, given what `write_games` returned."""
    head = {
        "app": _APP,
        "v": VERSION,
        "settings": write_settings(settings),
        **({"progress": write_progress(progress)} if progress else {}),
    }
    return f"{compact(head)[:-1]},{games}}}\n"


def read_backup(
    data: bytes, modes: Modes, bookmark_names: Collection[str], day_of: DayOf
) -> StoreWork[Backup]:
    """Read an export file of any version. Raises RefusedError unless all of it can be read."""
    try:
        fields = _open(data)
        settings = read_settings(fields.get("settings"))
        progress = read_progress(fields["progress"]) if "progress" in fields else {}
        listed, games = field(fields, "games", list), []
        for done, game in enumerate(listed):
            yield done / len(listed)
            games.append(read_table(game, modes))
        if fields["v"] == 1:
            games, bookmarks = _of_version_1(fields, games, modes, day_of)
        else:
            bookmarks = _read_bookmarks(fields, games, modes)
    except NewerError as error:
        raise RefusedError(Refusal.NEWER) from error
    except DamagedError as error:
        raise RefusedError(Refusal.DAMAGED) from error
    if bookmarks.keys() - bookmark_names:
        raise RefusedError(Refusal.NEWER)
    return Backup(settings, progress, games, bookmarks)


def _read_bookmarks(fields: Fields, games: list[Table], modes: Modes) -> dict[str, Table]:
    by_id, bookmarks = {table.record.id: table for table in games}, {}
    for name, value in field(fields, "bookmarks", dict).items():
        marked = read_bookmark(value, modes)
        if table := marked if isinstance(marked, Table) else by_id.get(marked):
            bookmarks[name] = table
    return bookmarks


def _of_version_1(
    fields: Fields, finished: list[Table], modes: Modes, day_of: DayOf
) -> tuple[list[Table], dict[str, Table]]:
    stored = field(fields, "tables", dict)
    tables = {name: read_old_table(one, modes).table for name, one in stored.items()}
    gathering = Gathering(modes, day_of, lambda _: None)
    gathering.take([*finished, *tables.values()])
    bookmarks = {name: gathering.game_for(table) for name, table in tables.items()}
    return list(gathering.games.values()), bookmarks


def _open(data: bytes) -> Fields:
    if len(data) > LARGEST_FILE:
        raise RefusedError(Refusal.TOO_LARGE)
    # Editors add byte-order marks, save as UTF-16 and leave end-of-file marks.
    text = data.decode(json.detect_encoding(data), "replace").strip("\ufeff\x1a\x00 \t\r\n")
    if not text:
        raise RefusedError(Refusal.EMPTY)
    if _APP not in text:
        raise RefusedError(Refusal.FOREIGN)
    fields = parse_json(text.replace("\xa0", " "))
    if not isinstance(fields, dict) or fields.get("app") != _APP:
        raise RefusedError(Refusal.FOREIGN)
    return versioned(fields)
