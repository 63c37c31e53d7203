"""The daily code. Days are local calendar dates, counted from 1970."""

from collections.abc import Iterable
from typing import NamedTuple

from codebreaker.modes.dice import Dice
from codebreaker.rules import Game, Rules, Status
from codebreaker.saves.records import Record

# Medium, spelt out: a change to the levels must not change a day's code.
_RULES = Rules(pegs=5, colours=8, rows=12, max_copies=1)
# 1 January 2024 is number 1.
DAY_ZERO = 19722


class Streak(NamedTuple):
    """Wins in a row: now, and at best."""

    current: int
    best: int


def daily_record(number: int, today: int, now: int) -> Record:
    """Start a day's game. Its id is the day's, so that a day has one result on any device."""
    game = Game(_RULES, Dice(number).row(_RULES, _RULES.max_copies))
    mode = "daily" if number == today - DAY_ZERO else "past-daily"
    return Record(f"daily-{number}", game, now, mode=mode)


def daily_streak(records: Iterable[Record], today: int) -> Streak:
    """Count the days in a row whose code was begun on the day, and cracked."""
    results = {one.number: one.game.status is Status.WON for one in records if one.mode == "daily"}
    runs: dict[int, int] = {}
    for number in sorted(results):
        runs[number] = runs.get(number - 1, 0) + 1 if results[number] else 0
    # Until today's game ends, yesterday's run is still alive.
    latest = today - DAY_ZERO
    return Streak(runs.get(latest, runs.get(latest - 1, 0)), max(runs.values(), default=0))
