"""Exporting to a file, and importing from one."""

from time import gmtime

from codebreaker.app.effects import Delivery, FileTrouble, PickFile, SaveFile, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Model, Moment, Notice, StoreJob
from codebreaker.board.notices import WORKING
from codebreaker.saves.backup import (
    LARGEST_FILE,
    Refusal,
    RefusedError,
    read_backup,
    write_backup,
    write_games,
)
from codebreaker.saves.importing import take_in
from codebreaker.saves.store import Store
from codebreaker.words import Words
from codebreaker.work import StoreWork, part_of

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
    """Writes out the games, which is the long part of an export."""

    def work(self, store: Store) -> StoreWork[str]:
        """Return their lines of the file."""
        return write_games(store)

    def answered(self, model: Model, answer: str) -> Model:
        """Hand the file over, and remember the lines: the share sheet may need a second tap."""
        return _hand_over(super().answered(model, answer), answer, delayed=True)


@message("export")
def export(model: Model) -> Model:
    """Write the player's data to a file."""
    games = None if model.importing else model.answer(WriteGames())
    if games is None:
        return model._replace(request=WriteGames(), notice=WORKING)
    return _hand_over(model, games, delayed=False)


def _hand_over(model: Model, games: str, *, delayed: bool) -> Model:
    year, month, day, *_ = gmtime(model.now.today * 86400)
    name = f"codebreaker-{year}-{month:02}-{day:02}.json"
    text = write_backup(model.settings, model.progress, games)
    return doing(model, SaveFile(name, text, delayed, _delivered))


def _delivered(model: Model, how: Delivery) -> Model:
    return model._replace(notice=DELIVERIES[how])


@message("import")
def pick_file(model: Model) -> Model:
    """Ask for a file to import, unless one is being imported."""
    return model if model.importing else doing(model, PickFile(LARGEST_FILE, _picked))


def _picked(model: Model, file: bytes | FileTrouble) -> Model:
    if model.importing:
        return model
    if isinstance(file, bytes):
        return model._replace(importing=Import(file, model.now), notice=WORKING)
    why = Refusal.TOO_LARGE if file is FileTrouble.TOO_LARGE else Refusal.UNREADABLE
    return model._replace(notice=REFUSALS[why])


class Import(StoreJob[int | Refusal]):
    """Reads all of an export file, and only then merges it with what is here."""

    data: bytes
    now: Moment

    def work(self, store: Store) -> StoreWork[int | Refusal]:
        """Return how many finished games were new, or why nothing was taken."""
        reading = read_backup(self.data, store.modes, store.bookmarks, self.now.day_of)
        try:
            backup = yield from part_of(reading, 0, 0.6)
        except RefusedError as error:
            return error.reason
        added = yield from part_of(take_in(store, backup), 0.6, 1)
        return Refusal.NO_ROOM if added is None else added

    def answered(self, model: Model, answer: int | Refusal) -> Model:
        """Tell the player, whatever they have turned to meanwhile."""
        if isinstance(answer, Refusal):
            return model._replace(notice=REFUSALS[answer])
        return model._replace(notice=Notice(lambda say: _imported(say, answer)))


def _imported(say: Words, games: int) -> str:
    if not games:
        return say("Imported. All of the file's finished games were already here.")
    return say.plural(
        "Imported, with {n} more finished game.", "Imported, with {n} more finished games.", games
    )
