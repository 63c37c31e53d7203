"""Keeps a model and the player's store in step. It has no browser in it, so pytest can run it."""

from collections.abc import Generator

from codebreaker.rules import LEVELS
from codebreaker.saves.fields import Fields
from codebreaker.saves.records import Record, Table
from codebreaker.saves.shelf import Storage
from codebreaker.saves.store import Store
from codebreaker.ui.coaching import Job, in_step, wanted_job
from codebreaker.ui.model import Device, Effect, Message, Model, Moment, Note
from codebreaker.ui.picture import picture, shows
from codebreaker.ui.update import update


class Session:
    """One tab's game. Every change is saved before `send` returns."""

    def __init__(
        self,
        storage: Storage,
        moment: Moment,
        device: Device,
        level: str | None = None,
        linked_language: str | None = None,
    ) -> None:
        self.store = Store(storage)
        self._problems_told = 0
        settings = self.store.settings()
        self.model = Model(
            settings, self.store.tables(), level or settings.level, device, linked_language
        )
        self.store.check_some()
        # A game may have ended while there was no room to keep it.
        for table in self.model.tables.values():
            self.store.keep(table.record)
        self._settle(
            self.model._replace(settings=settings.choose("level", self.model.level)), moment
        )

    def send(self, message: Message, moment: Moment) -> list[Effect]:
        """Apply an input, and return the effects that only a browser can carry out."""
        # The other tab's event may still be on its way, or this tab may have been frozen.
        if self.store.stale(self.model.level) and self.refresh(moment) and not self.model.dialog:
            self.tell(Note("board-changed"))
            return []
        model, effects = update(self.model, message, moment)
        if Effect("erase") in effects:
            self.store.shelf.erase()
            self.model = model = model._replace(settings=self.store.settings(), tables={})
        if Effect("deal") in effects:
            model = self._deal(model, moment)
        self._settle(model, moment)
        return [effect for effect in effects if effect.kind not in ("erase", "deal")]

    def replay(self, preview: Fields, moment: Moment) -> None:
        """Apply the taps made while Python was loading, if they were made on this very board."""
        taps = [Message(action, value) for action, value in preview["taps"]]
        if taps and not shows(preview["picture"], self.model.table):
            self.tell(Note("board-changed"))
            return
        for tap in taps:
            self.send(tap, moment)
        if preview["dialog"]:
            self.send(Message("open", preview["dialog"]), moment)

    def refresh(self, moment: Moment) -> bool:
        """Take in what other tabs have saved, and say whether the table on screen changed."""
        before = self.model
        self.model = before._replace(settings=self.store.settings(), tables=self.store.tables())
        stored = self.model.tables.get(before.level)
        self._settle(self.model, moment)
        if stored == before.table:
            return False
        dialog = None if before.dialog in ("give-up", "review") else before.dialog
        self.model = self.model._replace(note=None, event=None, armed=None, dialog=dialog)
        return True

    def tell(self, note: Note) -> None:
        """Show a note."""
        self._report_problems(self.model._replace(note=note))

    def work(self, job: Job) -> Generator[None, None, None]:
        """Have the coach do a job, yielding often, and take its answer if that is still wanted."""
        from codebreaker.ui.jobs import run

        change = yield from run(job, self.model)
        if wanted_job(self.model) == job:
            self.model = change(self.model)

    def export(self) -> Generator[None, None, str]:
        """Return the text of an export file, yielding often."""
        from codebreaker.saves.backup import write_backup

        text = yield from write_backup(self.store)
        self.tell(Note("exported"))
        return text

    def import_file(self, data: bytes, moment: Moment) -> Generator[None, None, None]:
        """Merge an export file into the store, or say why not, yielding often."""
        from codebreaker.saves.backup import RefusedError, merge_backup, read_backup

        try:
            backup = yield from read_backup(data)
            self.refresh(moment)
            added, tables = merge_backup(self.store, backup, self.model.tables)
        except RefusedError as error:
            self.tell(Note(error.reason))
            return
        settings = backup.settings.choose("level", self.model.level)
        self._settle(self.model._replace(settings=settings, tables=tables, armed=None), moment)
        self.tell(Note("imported", added))

    def _deal(self, model: Model, moment: Moment) -> Model:
        rules, last = LEVELS[model.level], model.tables.get(model.level)
        same_rules = last and last.record.game.rules == rules
        best = last.best if last and same_rules else self.store.fewest_rows(rules)
        return model.with_table(Table.lay(Record.draw(rules, moment.chance, moment.date), best))

    def _settle(self, model: Model, moment: Moment) -> None:
        """Make this the model, with a game on its table, and save what has changed."""
        before = self.model
        if model.level not in model.tables:
            model = self._deal(model, moment)
        model = in_step(model)
        if model.settings != before.settings:
            self.store.save_settings(model.settings)
        for name, table in model.tables.items():
            # A table's picture holds words, so a new language changes it too.
            if table is not before.tables.get(name) or model.language != before.language:
                self.store.save_table(name, table, picture(table, model.language))
        self._report_problems(model)

    def _report_problems(self, model: Model) -> None:
        shelf = self.store.shelf
        if len(shelf.problems) > self._problems_told:
            model = model._replace(notice=Note(shelf.problems[self._problems_told]))
            self._problems_told = len(shelf.problems)
        self.model = model if model.saving == shelf.saving else model._replace(saving=shelf.saving)
