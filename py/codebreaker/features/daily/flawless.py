"""The run of flawless days."""

from codebreaker.app.credit import crediting
from codebreaker.app.model import StoreJob
from codebreaker.rules.daily import day_id
from codebreaker.saves.store import Store
from codebreaker.saves.verdicts import is_flawless
from codebreaker.work import StoreWork


class CountFlawlessDays(StoreJob[int]):
    """Counts the flawless days that run up to one."""

    last: int

    def work(self, store: Store) -> StoreWork[int]:
        """Go back until a day was missed, late or not flawless."""
        run = 0
        while (table := store.kept(day_id(self.last - run))) and table.record.is_result:
            record = table.record
            if not (record.mode.counted and is_flawless(record, (yield from crediting(table)))):
                break
            run += 1
            yield None
        return run
