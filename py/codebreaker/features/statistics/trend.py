"""Whether the player is getting better: the latest games of a group, one by one."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.rules.verdicts import Credit
from codebreaker.saves.records import Record
from codebreaker.saves.results import Result

GAMES = 40
_SMOOTHED_OVER = 5


class Point(NamedTuple):
    """One game in a chart. Its `value` is None if it has none, as a loss has no winning row."""

    value: float | None
    helped: bool


def rows_to_win(games: Sequence[Result]) -> list[Point]:
    """Return how many rows each game took. One given up before its first row is left out."""
    return [Point(game.rows if game.won else None, game.helped) for game in games if game.rows]


def sound_share(record: Record, credit: Credit) -> Point:
    """Return the percentage of a game's verdicts that are sound."""
    return Point(100 * credit.sound / len(credit.verdicts), record.helped)


def running_average(points: Sequence[Point]) -> dict[int, float]:
    """Return, at the index of each unaided game, the mean of the last few such games."""
    unaided = _unaided(points)
    values = list(unaided.values())
    return {
        index: _mean(values[max(0, count - _SMOOTHED_OVER) : count])
        for count, index in enumerate(unaided, 1)
    }


def then_and_now(points: Sequence[Point]) -> tuple[float, float] | None:
    """Return the means of the earlier and the later half of the unaided games."""
    values = list(_unaided(points).values())
    half = len(values) // 2
    return (_mean(values[:half]), _mean(values[half:])) if half else None


def _unaided(points: Sequence[Point]) -> dict[int, float]:
    return {
        i: value for i, (value, helped) in enumerate(points) if not helped and value is not None
    }


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
