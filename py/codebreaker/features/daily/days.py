"""A day's code, and the streak. Days are local calendar dates, counted from 1970."""

from collections.abc import Generator, Iterable, Mapping
from typing import NamedTuple

from codebreaker.app.model import StoreJob
from codebreaker.features.daily import DAILY, DAY_ZERO, PAST_DAILY, RULES
from codebreaker.rules import Game, Status
from codebreaker.rules.dice import Dice
from codebreaker.saves.records import Record
from codebreaker.saves.store import Store


class Streak(NamedTuple):
    """Wins in a row: now, and at best."""

    current: int
    best: int


def daily_record(number: int, today: int, now: int) -> Record:
    """Start a day's game. Its id is the day's, so that a day has one result on any device."""
    game = Game(RULES, Dice(number).row(RULES, RULES.max_copies))
    return Record(f"daily-{number}", game, DAILY if number == today - DAY_ZERO else PAST_DAILY, now)


def daily_streak(records: Iterable[Record], today: int) -> Streak:
    """Count the days in a row whose code was begun on the day, and cracked."""
    results = {one.number: one.game.status is Status.WON for one in records if one.mode is DAILY}
    return streak_of_days(results, today)


def streak_of_days(results: Mapping[int, bool], today: int) -> Streak:
    """Count that streak from whether each day, by its number, was won."""
    runs: dict[int, int] = {}
    for number in sorted(results):
        runs[number] = runs.get(number - 1, 0) + 1 if results[number] else 0
    # Until today's game ends, yesterday's run is still alive.
    latest = today - DAY_ZERO
    return Streak(runs.get(latest, runs.get(latest - 1, 0)), max(runs.values(), default=0))


class ReadDays(StoreJob[dict[int, Record]]):
    """Reads the result of each day that has one."""

    def work(self, store: Store) -> Generator[None, None, dict[int, Record]]:
        """Return the finished games by the number of their day."""
        days = {}
        for record in store.finished("daily-"):
            days[record.number] = record
            yield
        return days
