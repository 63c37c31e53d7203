"""Keeps a model and the player's store in step. It has no browser in it, so pytest can run it."""

from collections.abc import Callable, Generator

from codebreaker.app.effects import PageEffect, UseStore, take_effects
from codebreaker.app.jobs import wanted_job, without_old_answers, without_stale_answers
from codebreaker.app.messages import Message
from codebreaker.app.model import AnyJob, Device, Job, Model, Moment, Notice, StoreJob
from codebreaker.app.preview import preview, shows
from codebreaker.app.registry import MODES, TABLES, referee
from codebreaker.app.tables import go_to, with_a_game
from codebreaker.app.update import settled, update
from codebreaker.saves.fields import Fields
from codebreaker.saves.records import Table
from codebreaker.saves.safe_storage import Storage
from codebreaker.saves.store import Store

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
        table_name: str | None = None,
        linked_language: str | None = None,
    ) -> None:
        self.store = store = Store(storage, MODES, TABLES)
        self._problems_told = self._refreshes = 0
        self._revision = store.revision
        # The table and the day of the last arrival, and what `Model.due` was last worked out from.
        self._arrived: tuple[str, int] | None = None
        self._due_as_of: tuple[int, int, int] | None = None
        settings, tables = store.settings(), store.tables()
        name = table_name or settings.table
        self.model = Model(settings, tables, name, now, device, linked_language, store.progress())
        store.check_some()
        # A game may have ended while there was no room to keep it.
        for table in tables.values():
            store.keep(table.record)
        # Or the game was kept, and there was no room left for its table.
        ended = {name: self._with_ending(table) for name, table in tables.items()}
        self._adopt(go_to(self.model._replace(tables=ended), name))

    def send(self, message: Message, now: Moment) -> list[PageEffect]:
        """Apply an input."""
        # The other tab's event may still be on its way, or this tab may have been frozen.
        if self.store.stale(self.model.table_name) and self.refresh(now) and not self.model.dialog:
            self.tell(BOARD_CHANGED)
            return []
        effects = []
        if self.model.request and self.model.request.urgent:
            work = self.work(self.model.request, lambda: now)
            try:
                while True:
                    next(work)
            except StopIteration as finished:
                effects = finished.value
        return effects + self._adopt(update(self.model._replace(now=now), message))

    def change(self, change: Callable[[Model], Model], now: Moment) -> list[PageEffect]:
        """Apply something that is not an input, such as the outcome of an effect."""
        if self.store.stale(self.model.table_name):
            self.refresh(now)
        return self._adopt(change(self.model._replace(now=now)))

    def was_shown(self, shown: Fields) -> bool:
        """Whether the loader was showing this very board, so that early input applies to it."""
        name, table = self.model.table_name, self.model.table
        return bool(shown["table"] == name) and shows(shown["picture"], name, table)

    def note_input(self, *, typing: bool) -> None:
        """Note whether the input that is about to be sent comes from a keyboard."""
        device = self.model.device
        if typing != device.typing:
            device = device._replace(typing=typing, has_keyboard=typing or device.has_keyboard)
            self.model = self.model._replace(device=device)

    def tell(self, notice: Notice) -> None:
        """Show a notice."""
        self.model = self.model._replace(notice=notice)

    def work(
        self, job: AnyJob, clock: Callable[[], Moment]
    ) -> Generator[float | None, None, list[PageEffect]]:
        """Do a job, yielding often, and take its answer if that is still wanted."""
        if isinstance(job, StoreJob):
            seen = None
            # Another tab may change the games while they are being read.
            while seen != self._refreshes:
                seen = self._refreshes
                answer = yield from job.work(self.store)
        else:
            answer = yield from job.work()

        def take(model: Model) -> Model:
            if wanted_job(model) != job:
                return model
            return without_old_answers(job.answered(model._replace(request=None), answer))

        return self.change(take, clock())

    def refresh(self, now: Moment) -> bool:
        """Take in what other tabs have saved, and say whether the table on screen changed."""
        before = self.model
        self._refreshes += 1
        self.model = model = without_stale_answers(before)._replace(
            settings=self.store.settings(),
            tables=self.store.tables(),
            progress=self.store.progress(),
            now=now,
        )
        changed = model.tables.get(before.table_name) != before.table
        if changed:
            dialog = None if model.dialog and model.dialog.about_a_game else model.dialog
            about_the_board = isinstance(model.request, Job) and model.request.urgent
            request = None if about_the_board else model.request
            model = model._replace(
                notice=None, event=None, reading=None, armed=None, dialog=dialog, request=request
            )
        self._adopt(model)
        return changed

    def _adopt(self, model: Model) -> list[PageEffect]:
        """Make this the model, and save what has changed."""
        for_the_page: list[PageEffect] = []
        while model.outbox:
            model, effects = take_effects(model)
            for effect in effects:
                if isinstance(effect, UseStore):
                    model = effect.change(model, self.store)
                else:
                    for_the_page.append(effect)
        model = settled(self._with_history(self._after_arriving(with_a_game(model))))
        self._save(self.model, model)
        if model.progress and model.progress != self.model.progress:
            model = model._replace(progress=self.store.add_progress(model.progress))
        if self._revision != self.store.revision:
            self._revision, model = self.store.revision, without_stale_answers(model)
        self.model = self._with_storage_news(self._with_due(model))
        return for_the_page

    def _after_arriving(self, model: Model) -> Model:
        before, self._arrived = self._arrived, (model.table_name, model.now.today)
        return model if before == self._arrived else referee(model).on_arrival(model)

    def _with_due(self, model: Model) -> Model:
        """Look for today's result, but only when the day or the finished games may have changed."""
        today = model.now.today
        before, self._due_as_of = self._due_as_of, (today, self.store.revision, self._refreshes)
        if before == self._due_as_of:
            return model
        games = [f"{one.name}-{today - one.day_zero}" for one in TABLES.values() if one.day_zero]
        return model._replace(
            due=next((id_ for id_ in games if not self.store.has_result(id_)), "")
        )

    def _with_history(self, model: Model) -> Model:
        """Give a game that is new to its table what the finished games say of it."""
        table, before = model.table, self.model.tables.get(model.table_name)
        if before and before.record.id == table.record.id:
            return model
        mode, rules = table.record.mode, table.record.game.rules
        alike = before and (before.record.mode, before.record.game.rules) == (mode, rules)
        if before and alike and table.playing and self._revision == self.store.revision:
            best = table.best or before.best
        else:
            best = self.store.fewest_rows(mode, rules)
        # A day, a puzzle or a challenge has one result, however often it is opened.
        return model.with_table(self._with_ending(table._replace(best=best)))

    def _with_ending(self, table: Table) -> Table:
        ending = self.store.ending_of(table.record) if table.playing else None
        return Table.lay(ending, table.best) if ending else table

    def _save(self, before: Model, model: Model) -> None:
        if model.settings != before.settings:
            self.store.save_settings(model.settings)
        # A table's preview holds words, so a change of language changes it too.
        say = model.look.say
        reworded = model.settings is not before.settings and say is not before.look.say
        for name, table in model.tables.items():
            if reworded or table is not before.tables.get(name):
                self.store.save_table(name, table, preview(name, table, say))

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
