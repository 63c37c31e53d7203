"""Statistics, derived from the finished games and never stored."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.features.daily.days import Streak
from codebreaker.rules import Status
from codebreaker.saves.records import Record


class Summary(NamedTuple):
    """One page's figures. `games` has all its games, newest first; `counted` not those apart."""

    games: tuple[Record, ...]
    counted: tuple[Record, ...]
    streak: Streak
    wins_by_rows: Counter[int]

    @property
    def won(self) -> int:
        """How many counted games were won."""
        return self.wins_by_rows.total()

    @property
    def average(self) -> float | None:
        """The rows of a win, on average."""
        return sum(self.wins_by_rows.elements()) / self.won if self.won else None


def summarise(records: Sequence[Record]) -> Summary:
    """Sum up one page. Helped games, second tries, challenges and past days are kept apart."""
    games = sorted(records, key=lambda one: (one.ended, one.started, one.id), reverse=True)
    counted = [one for one in games if one.mode.counted]
    wins_by_rows: Counter[int] = Counter()
    run = best = 0
    for record in reversed(counted):
        won = record.game.status is Status.WON
        run = run + 1 if won else 0
        best = max(best, run)
        if won:
            wins_by_rows[len(record.game.turns) - record.given] += 1
    return Summary(tuple(games), tuple(counted), Streak(run, best), wins_by_rows)
