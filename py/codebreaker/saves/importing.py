"""Taking an export file's contents into the store: all of them, or none."""

from collections.abc import Generator

from codebreaker.saves import progress
from codebreaker.saves.backup import Backup
from codebreaker.saves.bests import BESTS, bests_among, write_bests
from codebreaker.saves.fields import Fields
from codebreaker.saves.format import write_bookmark, write_settings
from codebreaker.saves.merging import merged, takes_the_bookmark
from codebreaker.saves.results import read_results
from codebreaker.saves.safe_storage import SafeStorage, compact
from codebreaker.saves.settings import Settings
from codebreaker.saves.store import BOOKMARK, OPEN, PROGRESS, SETTINGS, Store, entries_of
from codebreaker.work import part_of


class _NoRoomError(Exception):
    """Storage has refused a write."""


class _Changes:
    """Writes that can be taken back."""

    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        # Each name, with its text before and after.
        self._done: list[tuple[str, str | None, str | None]] = []

    def write(self, name: str, fields: Fields | None) -> None:
        before, after = self._storage.text(name), compact(fields) if fields else None
        if after != before:
            if not self._storage.write_now(name, after):
                raise _NoRoomError
            self._done.append((name, before, after))

    def take_back(self) -> Generator[None, None, None]:
        # Latest first, so that each old text finds the room that it had.
        for name, before, after in reversed(self._done):
            # The player may have moved on meanwhile.
            if self._storage.text(name) == after:
                self._storage.write_now(name, before)
            yield


def take_in(store: Store, backup: Backup) -> Generator[float | None, None, int | None]:
    """Merge a file with the store. Return how many finished games were new; None if it is full."""
    changes = _Changes(store.storage)
    try:
        if store.storage.obstacle:
            return None
        begun_here = bool(store.ids(OPEN))
        added = yield from part_of(_take_games(store, backup, changes), 0, 0.8)
        results = yield from part_of(read_results(store), 0.8, 1)
        changes.write(BESTS, write_bests(bests_among(results)))
        for name, theirs in backup.bookmarks.items():
            table = store.kept(theirs.record.id) or theirs
            if takes_the_bookmark(table, store.table_at(name)):
                changes.write(BOOKMARK + name, write_bookmark(table))
        if backup.progress:
            both = progress.merged(store.progress(), backup.progress)
            changes.write(PROGRESS, progress.write_progress(both))
        changes.write(SETTINGS, write_settings(_settings(store, backup, begun_here)))
    except _NoRoomError:
        yield from changes.take_back()
        return None
    finally:
        store.revision += 1
    return added


def _take_games(store: Store, backup: Backup, changes: _Changes) -> Generator[float, None, int]:
    added = 0
    for done, theirs in enumerate(backup.games):
        yield done / len(backup.games)
        ours = store.kept(theirs.record.id)
        if (table := merged(ours, theirs)) != ours:
            added += table.record.is_result and not (ours and ours.record.is_result)
            for name, fields in entries_of(table).items():
                changes.write(name, fields)
    return added


def _settings(store: Store, backup: Backup, begun_here: bool) -> Settings:
    """Take a file's settings, but not aids that would make a game begun here a helped one."""
    ours, theirs = store.settings(), backup.settings
    settings = theirs._replace(
        table=ours.table, previous_table=ours.previous_table, name=theirs.name or ours.name
    )
    if begun_here:
        return settings._replace(count_aid=ours.count_aid, draft_aid=ours.draft_aid)
    return settings
