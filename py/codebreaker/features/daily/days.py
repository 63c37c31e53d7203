"""A day's code, how each day went, and the streak. Days are local dates, counted from 1970."""

from collections.abc import Generator, Mapping
from typing import NamedTuple

from codebreaker.app.model import Model, StoreJob
from codebreaker.features.daily import DAILY, DAY_ZERO, MODES, PAST_DAILY, RULES
from codebreaker.rules import Game
from codebreaker.rules.dice import Dice
from codebreaker.saves.records import Record, number_in
from codebreaker.saves.results import Result, results_in
from codebreaker.saves.store import Store


class Streak(NamedTuple):
    """Wins in a row: now, and at best."""

    current: int
    best: int


def daily_record(number: int, today: int, now: int) -> Record:
    """Start a day's game. Its id is the day's, so that a day has one result on any device."""
    game = Game(RULES, Dice(number).row(RULES, RULES.max_copies))
    return Record(f"daily-{number}", game, DAILY if number == today - DAY_ZERO else PAST_DAILY, now)


def todays_number(model: Model) -> int:
    """Return the number of today's code. It is below 1 if the clock is set before 2024."""
    return model.now.today - DAY_ZERO


def days_late(model: Model, record: Record) -> int:
    """Return how many days ago a game's day was."""
    return todays_number(model) - record.number


def in_time(model: Model, record: Record) -> bool:
    """Whether a game in play counts: its first row on its day, its last by the end of the next."""
    late = days_late(model, record)
    return record.mode is DAILY and (late <= 1 if record.game.turns else late == 0)


def days_under_way(model: Model) -> dict[int, Record]:
    """Return the days that have a row played and no result, by their numbers."""
    records = [table.record for table in model.tables.values() if table.under_way]
    return {record.number: record for record in records if record.mode in MODES}


def streak_of_days(model: Model, won: Mapping[int, bool]) -> Streak:
    """Count the streak from whether each day that was played in time, by its number, was won."""
    runs: dict[int, int] = {}
    for number in sorted(won):
        runs[number] = runs.get(number - 1, 0) + 1 if won[number] else 0
    # A run is alive while the day after it can still be won in time.
    today = todays_number(model)
    yesterday = days_under_way(model).get(today - 1)
    last_chance = today - 2 if yesterday and in_time(model, yesterday) else today - 1
    current = next((runs[n] for n in range(today, last_chance - 1, -1) if n in runs), 0)
    return Streak(current, max(runs.values(), default=0))


class ReadDays(StoreJob[dict[int, Result]]):
    """Reads the result of each day that has one. No other game is read, and none is replayed."""

    def work(self, store: Store) -> Generator[None, None, dict[int, Result]]:
        """Return the results by the number of their day."""
        days = {}
        for results in results_in(store, "daily-"):
            days.update({number_in(result.id): result for result in results})
            yield
        return days


def daily_streak(model: Model) -> Streak | None:
    """Return the streak, once `ReadDays` has been done."""
    days = model.answer(ReadDays())
    if days is None:
        return None
    return streak_of_days(model, {n: day.won for n, day in days.items() if day.mode is DAILY})
