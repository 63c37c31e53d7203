"""Keeps a model and the player's store in step. It has no browser in it, so pytest can run it."""

from collections.abc import Generator

from codebreaker.rules.levels import BOARDS
from codebreaker.saves.fields import Fields
from codebreaker.saves.records import Record, Table
from codebreaker.saves.shelf import Storage
from codebreaker.saves.store import Store
from codebreaker.ui.coaching import in_step
from codebreaker.ui.jobs import wanted_job, working
from codebreaker.ui.menus import go_to
from codebreaker.ui.model import Device, Effect, Job, Message, Model, Moment, Note
from codebreaker.ui.picture import picture, shows
from codebreaker.ui.update import update


class Session:
    """One tab's game. Every change is saved before `send` returns."""

    def __init__(
        self,
        storage: Storage,
        moment: Moment,
        device: Device,
        table_name: str | None = None,
        linked_language: str | None = None,
    ) -> None:
        self.store = Store(storage)
        self._problems_told = 0
        settings = self.store.settings()
        self.model = Model(
            settings, self.store.tables(), table_name or settings.table, device, linked_language
        )
        self.store.check_some()
        # A game may have ended while there was no room to keep it.
        for table in self.model.tables.values():
            self.store.keep(table.record)
        # Or the game was kept, and there was no room left for its table.
        tables = {name: self._with_ending(table) for name, table in self.model.tables.items()}
        self._settle(self.model._replace(tables=tables), moment)
        if self.model.table_name != settings.table:
            self._settle(go_to(self.model, self.model.table_name), moment)

    def send(self, message: Message, moment: Moment) -> list[Effect]:
        """Apply an input, and return the effects that only a browser can carry out."""
        # The other tab's event may still be on its way, or this tab may have been frozen.
        if (
            self.store.stale(self.model.table_name)
            and self.refresh(moment)
            and not self.model.dialog
        ):
            self.tell(Note("board-changed"))
            return []
        model, effects = update(self.model._replace(today=moment.today), message, moment)
        if Effect("erase") in effects:
            self.store.shelf.erase()
            fresh = self.store.settings()
            self.model = model = model._replace(settings=fresh, tables={}, table_name=fresh.table)
        if Effect("deal") in effects:
            model = self._deal(model, moment)
        if Effect("find-best") in effects:
            model = model.with_table(
                model.table._replace(best=self.store.fewest_rows(model.game.rules))
            )
        self._settle(model, moment)
        if effects and effects[0].kind == "then":
            return self.send(Message(*effects[0].value.split(" ", 1)), moment)
        return [effect for effect in effects if effect.kind not in ("erase", "deal", "find-best")]

    def was_shown(self, preview: Fields) -> bool:
        """Whether the loader was showing this very board, so that early input applies to it."""
        same_table = preview["table"] == self.model.table_name
        return bool(same_table) and shows(preview["picture"], self.model.table)

    def refresh(self, moment: Moment) -> bool:
        """Take in what other tabs have saved, and say whether the table on screen changed."""
        before = self.model
        self.model = before._replace(settings=self.store.settings(), tables=self.store.tables())
        if self.model.tables != before.tables:
            self.model = self.model._replace(history=None)
        stored = self.model.tables.get(before.table_name)
        self._settle(self.model, moment)
        if stored == before.table:
            return False
        dialog = (
            None if before.dialog in ("give-up", "review", "clue", "replace") else before.dialog
        )
        self.model = self.model._replace(note=None, event=None, armed=None, dialog=dialog)
        return True

    def tell(self, note: Note) -> None:
        """Show a note."""
        self._report_problems(self.model._replace(note=note))

    def work(self, job: Job, moment: Moment) -> Generator[None, None, None]:
        """Do a job, yielding often, and take its answer if that is still wanted."""
        change = yield from working(job, self.model, self.store)
        if wanted_job(self.model) == job:
            self._settle(change(self.model), moment)

    def export(self) -> Generator[None, None, str]:
        """Return the text of an export file, yielding often."""
        from codebreaker.saves.backup import write_backup

        return (yield from write_backup(self.store))

    def import_file(self, data: bytes, moment: Moment) -> Generator[None, None, None]:
        """Merge an export file into the store, or say why not, yielding often."""
        from codebreaker.saves.backup import (
            RefusedError,
            left_out,
            merge_backup,
            merge_settings,
            read_backup,
        )

        try:
            backup = yield from read_backup(data)
            self.refresh(moment)
            added, tables = merge_backup(self.store, backup, self.model.tables)
        except RefusedError as error:
            self.tell(Note(error.reason))
            return
        settings = merge_settings(backup, self.model.settings, self.model.tables)
        self._settle(
            self.model._replace(settings=settings, tables=tables, armed=None, history=None), moment
        )
        partly = left_out(backup, tables, self.store)
        self.tell(Note("imported-partly" if partly else "imported", added))

    def _with_ending(self, table: Table) -> Table:
        ending = self.store.finished_game(table.record.id) if table.playing else None
        return Table.lay(ending, table.best) if ending else table

    def _deal(self, model: Model, moment: Moment) -> Model:
        last = model.tables.get(model.table_name)
        if model.table_name not in BOARDS and not (last and model.table_name == "custom"):
            # Only its mode can fill any other table.
            model = model._replace(table_name="easy")
            return model if "easy" in model.tables else self._deal(model, moment)
        rules = BOARDS.get(model.table_name) or model.game.rules
        same_rules = last and last.record.game.rules == rules
        best = last.best if last and same_rules else self.store.fewest_rows(rules)
        return model.with_table(Table.lay(Record.draw(rules, moment.chance, moment.date), best))

    def _settle(self, model: Model, moment: Moment) -> None:
        """Make this the model, with a game on its table, and save what has changed."""
        before = self.model
        if model.table_name not in model.tables:
            model = self._deal(model, moment)
        table, known = model.table, before.tables.get(model.table_name)
        if known is None or known.record.id != table.record.id:
            # A day, a puzzle or a challenge has one result, however often it is opened.
            model = model.with_table(self._with_ending(table))
        if table.record.ended and (known is None or known.record != table.record):
            model = model._replace(history=None)
        model = in_step(model._replace(today=moment.today))
        if model.unsaved:
            # Room may have been made since, here or in another tab.
            self.store.shelf.flush()
        if model.settings != before.settings:
            self.store.save_settings(model.settings)
        for name, table in model.tables.items():
            # A table's picture holds words, so a new language changes it too.
            if table is not before.tables.get(name) or model.language != before.language:
                self.store.save_table(name, table, picture(name, table, model.language))
        self._report_problems(model)

    def _report_problems(self, model: Model) -> None:
        shelf = self.store.shelf
        if len(shelf.problems) > self._problems_told:
            model = model._replace(notice=Note(shelf.problems[self._problems_told]))
            self._problems_told = len(shelf.problems)
        obstacle = shelf.obstacle
        self.model = model if model.unsaved == obstacle else model._replace(unsaved=obstacle)
