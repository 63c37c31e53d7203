"""Keeps a model and the player's store in step. It has no browser in it, so pytest can run it."""

from collections.abc import Callable

from codebreaker.app.effects import PageEffect, UseStore, take_effects
from codebreaker.app.jobs import wanted_job, without_old_answers, without_stale_answers
from codebreaker.app.messages import Message
from codebreaker.app.model import AnyJob, Device, Job, Model, Moment, Notice, StoreJob
from codebreaker.app.opening import at_or_first, sit_at
from codebreaker.app.preview import preview, shows
from codebreaker.app.registry import BOOKMARKS, MODES, referee
from codebreaker.app.update import settled, update
from codebreaker.rules.daily import DAY_ZERO, day_id
from codebreaker.saves.bests import count_towards_best, read_bests
from codebreaker.saves.fields import Fields
from codebreaker.saves.records import Table
from codebreaker.saves.safe_storage import Storage
from codebreaker.saves.store import Store
from codebreaker.saves.version_1 import migrate
from codebreaker.work import StoreWork, finish

BOARD_CHANGED = Notice(
    lambda say: say("This game changed in another tab. The board is now up to date.")
)


class Session:
    """One tab's game. Every change is saved before the method that made it returns.

    Those methods return the effects that only a browser can carry out.
    """

    def __init__(
        self,
        storage: Storage,
        now: Moment,
        device: Device,
        bookmark: str | None = None,
        linked_language: str | None = None,
    ) -> None:
        self.store = store = Store(storage, MODES, BOOKMARKS)
        migrate(store, now.day_of)
        settings = store.settings()
        name, table = at_or_first(store, bookmark or settings.table, now)
        progress, bests = store.progress(), read_bests(store)
        self.model = Model(settings, table, name, now, device, linked_language, progress, bests)
        store.check_some()
        self._problems_told = self._refreshes = 0
        self._revision = store.revision
        # The game as it was last saved, and all that its bookmark's picture was drawn from.
        self._saved: Table | None = None
        self._pictured: object = None
        # The game and the day of the last arrival, and what `Model.due` was last worked out from.
        self._arrived: tuple[str, int] | None = None
        self._due_as_of: object = None
        self._adopt(sit_at(self.model, name, table))

    def send(self, message: Message, now: Moment) -> list[PageEffect]:
        """Apply an input."""
        # The other tab's event may still be on its way, or this tab may have been frozen.
        if self._stale() and self.refresh(now) and not self.model.dialog:
            self.tell(BOARD_CHANGED)
            return []
        effects = []
        if self.model.request and self.model.request.urgent:
            effects = finish(self.work(self.model.request, lambda: now))
        if now.today != self.model.now.today:
            # Midnight came before this input, however shortly.
            effects += self._adopt(self.model._replace(now=now))
        return effects + self._adopt(update(self.model._replace(now=now), message))

    def change(self, change: Callable[[Model], Model], now: Moment) -> list[PageEffect]:
        """Apply something that is not an input, such as the outcome of an effect."""
        if self._stale():
            self.refresh(now)
        return self._adopt(change(self.model._replace(now=now)))

    def _stale(self) -> bool:
        return self.store.stale(self.model.bookmark, self.model.table)

    def was_shown(self, shown: Fields) -> bool:
        """Whether the loader was showing this very board, so that early input applies to it."""
        model = self.model
        return bool(shown["bookmark"] == model.bookmark) and shows(shown["picture"], model.table)

    def note_input(self, *, typing: bool) -> None:
        """Note whether the input that is about to be sent comes from a keyboard."""
        device = self.model.device
        if typing != device.typing:
            device = device._replace(typing=typing, has_keyboard=typing or device.has_keyboard)
            self.model = self.model._replace(device=device)

    def tell(self, notice: Notice) -> None:
        """Show a notice."""
        self.model = self.model._replace(notice=notice)

    def work(self, job: AnyJob, clock: Callable[[], Moment]) -> StoreWork[list[PageEffect]]:
        """Do a job, yielding often, and take its answer if that is still wanted."""
        is_import = job is self.model.importing
        if isinstance(job, StoreJob):
            seen = self._refreshes
            answer = yield from job.work(self.store)
            # Another tab may change the games while they are being read.
            while seen != self._refreshes and not is_import:
                seen = self._refreshes
                answer = yield from job.work(self.store)
        else:
            answer = yield from job.work()
        if is_import:
            self.refresh(clock())

        def take(model: Model) -> Model:
            if job is model.importing:
                model = model._replace(importing=None)
            elif job == model.request:
                model = model._replace(request=None)
            elif job != wanted_job(model):
                return model
            return without_old_answers(job.answered(model, answer))

        return self.change(take, clock())

    def refresh(self, now: Moment) -> bool:
        """Take in what was saved from elsewhere, and say whether the game on screen changed."""
        before, store = self.model, self.store
        self._refreshes += 1
        store.watch(before.bookmark, before.table)
        name, table = self._as_stored(before, now)
        self.model = model = without_stale_answers(before)._replace(
            settings=store.settings(),
            table=table,
            bookmark=name,
            progress=store.progress(),
            bests=read_bests(store),
            now=now,
        )
        if store.table(table.record.id) or table is before.table:
            # Saving it again would wake the other tab, which would do the same.
            store.watch(name, table)
            self._saved, self._pictured = table, _in_the_picture(model)
        changed = table != before.table
        if changed:
            dialog = None if model.dialog and model.dialog.about_a_game else model.dialog
            about_the_board = isinstance(model.request, Job) and model.request.urgent
            request = None if about_the_board else model.request
            model = model._replace(
                notice=None, event=None, reading=None, armed=None, dialog=dialog, request=request
            )
        self._adopt(model)
        return changed

    def _as_stored(self, model: Model, now: Moment) -> tuple[str, Table]:
        """A level follows its bookmark. A day, a puzzle or a link stays on screen in its tab."""
        if model.record.has_fixed_id:
            unsaved = model.table if model.table.untouched else None
            if table := self.store.table(model.record.id) or unsaved:
                return model.bookmark, table
        return at_or_first(self.store, model.bookmark, now)

    def _adopt(self, model: Model) -> list[PageEffect]:
        """Make this the model, and save what has changed."""
        for_the_page: list[PageEffect] = []
        while model.outbox or self._arrived != (model.record.id, model.now.today):
            model, effects = take_effects(model)
            for effect in effects:
                if isinstance(effect, UseStore):
                    model = effect.change(model, self.store)
                else:
                    for_the_page.append(effect)
            if not effects:
                self._arrived = model.record.id, model.now.today
                model = referee(model).on_arrival(model)
        model, effects = take_effects(settled(model))
        self.model = self._with_storage_news(self._with_due(self._save(model)))
        return for_the_page + [one for one in effects if not isinstance(one, UseStore)]

    def _save(self, model: Model) -> Model:
        """Save what has changed, and return the model with what follows from that."""
        store, table, before = self.store, model.table, self.model
        if model.settings != before.settings:
            store.save_settings(model.settings)
        if model.progress and model.progress != before.progress:
            model = model._replace(progress=store.add_progress(model.progress))
        if table is not self._saved or self._revision != store.revision:
            self._revision, model = store.revision, without_stale_answers(model)
        moved = (model.bookmark, table.record.id) != (before.bookmark, before.record.id)
        if moved or self._saved is None:
            store.watch(model.bookmark, table)
        if table is not self._saved:
            self._saved = table
            store.save(table)
            if table.record.is_result:
                model = model._replace(bests=count_towards_best(store, table.record))
        if self._pictured != (pictured := _in_the_picture(model)):
            self._pictured = pictured
            store.mark(model.bookmark, table, preview(model))
        return model

    def _with_due(self, model: Model) -> Model:
        """Look for today's result, but only when the day or a game's result may have changed."""
        today = day_id(model.now.today - DAY_ZERO)
        as_of = (today, self._revision, self._refreshes, model.record.id, model.record.ended)
        if as_of == self._due_as_of:
            return model
        self._due_as_of = as_of
        return model._replace(due="" if self.store.has_result(today) else today)

    def _with_storage_news(self, model: Model) -> Model:
        storage = self.store.storage
        if model.unsaved:
            # Room may have been made since, here or in another tab.
            storage.flush()
        if len(storage.problems) > self._problems_told:
            model = model._replace(storage_news=storage.problems[self._problems_told])
            self._problems_told = len(storage.problems)
        return (
            model if model.unsaved == storage.obstacle else model._replace(unsaved=storage.obstacle)
        )


def _in_the_picture(model: Model) -> object:
    """Return all that a bookmark shows or holds, which for a begun game leaves the draft out."""
    table = model.table
    shown = (table.record, table.notebook, table.pencil) if table.begun else (table, model.bests)
    return model.bookmark, model.language, model.marks, shown
