"""How each day's code went, and the streak."""

from typing import NamedTuple

from codebreaker.app.model import Model, StoreJob
from codebreaker.app.under_way import read_begun
from codebreaker.rules.daily import DAY_PREFIX, DAY_ZERO
from codebreaker.saves.records import Record, number_in
from codebreaker.saves.results import Result, read_results
from codebreaker.saves.store import Store
from codebreaker.work import StoreWork


class Streak(NamedTuple):
    """Wins in a row: now, and at best."""

    current: int
    best: int


class Days(NamedTuple):
    """The days that have a result, and those that have been begun, by their numbers."""

    results: dict[int, Result]
    begun: dict[int, Record]


class ReadDays(StoreJob[Days]):
    """Reads the days, and no other game."""

    def work(self, store: Store) -> StoreWork[Days]:
        """Return them."""
        results = yield from read_results(store, DAY_PREFIX)
        begun = yield from read_begun(store, DAY_PREFIX)
        return Days({number_in(one.id): one for one in results}, {one.number: one for one in begun})


def days_of(model: Model) -> Days:
    """Return the days, which are none until `ReadDays` has been done."""
    return model.answer(ReadDays()) or Days({}, {})


def daily_streak(model: Model) -> Streak | None:
    """Return the streak, once `ReadDays` has been done."""
    days, today = model.answer(ReadDays()), model.now.today - DAY_ZERO
    if days is None:
        return None
    runs: dict[int, int] = {}
    for number, result in sorted(days.results.items()):
        if result.mode.counted:
            runs[number] = runs.get(number - 1, 0) + 1 if result.won else 0
    # A run is alive while the day after it can still be won in time.
    yesterday = days.begun.get(today - 1)
    oldest = today - 2 if yesterday and yesterday.mode.counted else today - 1
    # Tomorrow's code, from a friend whose day is ahead, is added once today has a result.
    newest = today + 1 if today in runs else today
    latest = next((runs[n] for n in range(newest, oldest - 1, -1) if n in runs), None)
    current = runs.get(today + 1, 0) if latest is None else latest
    return Streak(current, max(runs.values(), default=0))
