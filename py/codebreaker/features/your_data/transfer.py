"""Exporting to a file, and importing from one."""

from collections.abc import Generator
from functools import partial
from time import gmtime
from typing import NamedTuple

from codebreaker.app.effects import Delivery, FileTrouble, PickFile, SaveFile, UseStore, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Model, Notice, StoreJob
from codebreaker.app.registry import MODES, TABLES, loading_referees
from codebreaker.board.notices import WORKING
from codebreaker.features.daily.opening import beside_todays
from codebreaker.features.statistics.keeping import sum_up
from codebreaker.saves.arrivals import REST_SECONDS, Arrival, find_arrivals, keep_arrivals
from codebreaker.saves.backup import (
    LARGEST_FILE,
    Backup,
    Bests,
    Refusal,
    RefusedError,
    left_out,
    merge_settings,
    merge_tables,
    read_backup,
    write_backup,
    write_games,
)
from codebreaker.saves.store import Store
from codebreaker.words import Words

DELIVERIES = {
    Delivery.SHARED: Notice(lambda say: say("The file was handed to the app that you chose.")),
    Delivery.CANCELLED: Notice(lambda say: say("Cancelled. Nothing was exported.")),
    Delivery.NEEDS_A_TAP: Notice(
        lambda say: say("The file is ready. Export again to choose where it goes.")
    ),
    Delivery.DOWNLOADED: Notice(
        lambda say: say("Your browser was asked to save the file. Check your downloads.")
    ),
}
REFUSALS = {
    Refusal.TOO_LARGE: Notice(
        lambda say: say("This file is larger than 10 MB. Nothing was imported.")
    ),
    Refusal.UNREADABLE: Notice(
        lambda say: say("The browser could not read this file. Nothing was imported.")
    ),
    Refusal.EMPTY: Notice(lambda say: say("This file is empty. Nothing was imported.")),
    Refusal.FOREIGN: Notice(
        lambda say: say("This file is not a Codebreaker Master export. Nothing was imported.")
    ),
    Refusal.DAMAGED: Notice(
        lambda say: say("This file is damaged or incomplete. Nothing was imported.")
    ),
    Refusal.NEWER: Notice(
        lambda say: say("This file comes from a newer version of the game. Nothing was imported.")
    ),
    Refusal.NO_ROOM: Notice(
        lambda say: say("This browser's storage is blocked or full. Nothing was imported.")
    ),
}


class WriteGames(StoreJob[str]):
    """Writes out the finished games, which is the long part of an export."""

    def work(self, store: Store) -> Generator[None, None, str]:
        """Return their lines of the file."""
        return write_games(store)

    def answered(self, model: Model, answer: str) -> Model:
        """Hand the file over, and remember the lines: the share sheet may need a second tap."""
        return _hand_over(super().answered(model, answer), answer, delayed=True)


@message("export")
def export(model: Model) -> Model:
    """Write the player's data to a file."""
    games = model.answer(WriteGames())
    if games is None:
        return model._replace(request=WriteGames(), notice=WORKING)
    return _hand_over(model, games, delayed=False)


def _hand_over(model: Model, games: str, *, delayed: bool) -> Model:
    year, month, day, *_ = gmtime(model.now.today * 86400)
    name = f"codebreaker-{year}-{month:02}-{day:02}.json"
    text = write_backup(model.settings, model.tables, games, model.progress)
    return doing(model, SaveFile(name, text, delayed, _delivered))


def _delivered(model: Model, how: Delivery) -> Model:
    return model._replace(notice=DELIVERIES[how])


@message("import")
def pick_file(model: Model) -> Model:
    """Ask for a file to import."""
    return doing(model, PickFile(LARGEST_FILE, _picked))


def _picked(model: Model, file: bytes | FileTrouble) -> Model:
    if isinstance(file, bytes):
        return model._replace(request=ReadFile(file), notice=WORKING)
    why = Refusal.TOO_LARGE if file is FileTrouble.TOO_LARGE else Refusal.UNREADABLE
    return model._replace(notice=REFUSALS[why])


class Import(NamedTuple):
    """All that a file holds, and those of its finished games that are new here."""

    backup: Backup
    arrivals: list[Arrival]


class ReadFile(StoreJob[Import | Refusal]):
    """Reads an export file, and takes nothing from it yet."""

    data: bytes

    def work(self, store: Store) -> Generator[float | None, None, Import | Refusal]:
        """Return what there is to take, or why none of it can be."""
        try:
            backup = yield from read_backup(self.data, MODES, TABLES)
        except RefusedError as error:
            return error.reason
        # Loading a feature outlasts a slice, so the browser gets a full turn after each.
        for _ in loading_referees(table.record for table in backup.tables.values()):
            yield REST_SECONDS
        return Import(backup, (yield from find_arrivals(store, backup.results)))

    def answered(self, model: Model, answer: Import | Refusal) -> Model:
        """Go on to keep it."""
        if isinstance(answer, Refusal):
            return model._replace(notice=REFUSALS[answer])
        return model._replace(request=KeepGames(*answer))


class KeepGames(StoreJob[Bests | None]):
    """Keeps a file's new games. It is urgent, so that no input can leave it half done."""

    urgent = True

    backup: Backup
    arrivals: list[Arrival]

    def work(self, store: Store) -> Generator[float | None, None, Bests | None]:
        """Return the bests as they then are, or None if the games do not fit."""
        if not (yield from keep_arrivals(store, self.arrivals)):
            return None
        groups = (yield from sum_up(store)).groups
        wins = {group: summary.unaided_wins_by_rows for group, summary in groups.items()}
        return {group: min(rows) for group, rows in wins.items() if rows and group.mode.has_best}

    def answered(self, model: Model, answer: Bests | None) -> Model:
        """Merge the rest of the file with what is here."""
        if answer is None:
            return model._replace(notice=REFUSALS[Refusal.NO_ROOM])
        merge = partial(_merged, backup=self.backup, added=len(self.arrivals), bests=answer)
        return doing(model, UseStore(merge))


def _merged(model: Model, store: Store, backup: Backup, added: int, bests: Bests) -> Model:
    backup = backup._replace(tables=beside_todays(backup.tables, model.tables))
    tables = merge_tables(store, backup, model.tables, bests)
    partly = left_out(backup, tables, store)
    return model.with_progress(backup.progress)._replace(
        settings=merge_settings(backup, model.settings, model.tables),
        tables=tables,
        notice=Notice(lambda say: _imported(say, added, partly)),
    )


def _imported(say: Words, games: int, partly: bool) -> str:
    if games:
        news = say.plural(
            "Imported, with {n} more finished game.",
            "Imported, with {n} more finished games.",
            games,
        )
    else:
        news = say("Imported. All of the file's finished games were already here.")
    kept = say("A game under way in the file was left out, to keep the one under way here.")
    return f"{news} {kept}" if partly else news
