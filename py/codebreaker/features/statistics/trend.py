"""Whether the player is getting better: the latest games of a group, one by one."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.rules import Status, score
from codebreaker.saves.records import Record

GAMES = 40
_SMOOTHED_OVER = 5


class Point(NamedTuple):
    """One game in a chart. Its `value` is None if it has none, as a loss has no winning row."""

    value: float | None
    helped: bool


def rows_to_win(record: Record) -> Point:
    """Return how many rows a game took."""
    game = record.game
    return Point(len(game.turns) if game.status is Status.WON else None, record.helped)


def share_that_fitted(record: Record) -> Point:
    """Return the percentage of a game's rows that could have been the code when played."""
    rules, turns = record.game.rules, record.game.turns
    # Not the coach's `check_row`: importing the coach would hold up the opening of the statistics.
    fitted = sum(
        all(row)
        and max(map(row.count, row)) <= rules.max_copies
        and all(score(row, turn.row) == turn.clue for turn in turns[:index])
        for index, (row, _) in enumerate(turns)
    )
    return Point(100 * fitted / len(turns), record.helped)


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
