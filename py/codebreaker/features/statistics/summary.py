"""The figures of each way to play, derived from the finished games."""

from collections import Counter
from typing import NamedTuple

from codebreaker.app.days import Streak
from codebreaker.features.statistics import trend
from codebreaker.rules import Rules
from codebreaker.rules.levels import board_named
from codebreaker.saves.format import write_rules
from codebreaker.saves.modes import Mode
from codebreaker.saves.results import Result
from codebreaker.work import StoreWork


class Category(NamedTuple):
    """Games whose figures go together: those of one mode on one board, or all the puzzles."""

    mode: Mode
    rules: Rules | None

    @classmethod
    def of(cls, mode: Mode, rules: Rules) -> "Category":
        """Return the group of a game."""
        return cls(mode, None if mode.one_try else rules)

    @property
    def board(self) -> str:
        """The name of its board."""
        return (self.rules and board_named(self.rules)) or "custom"

    @property
    def name(self) -> str:
        """What tells it from every other group."""
        sizes = write_rules(self.rules) if self.rules and self.board == "custom" else []
        return "-".join([self.home, *map(str, sizes)])

    @property
    def home(self) -> str:
        """The name of its games' bookmark."""
        return self.mode.home.format(board=self.board)


class Summary(NamedTuple):
    """One group's figures. Games are played and won with help or without."""

    played: int
    won: int
    helped: int
    streak: Streak
    unaided_wins_by_rows: Counter[int]
    # The games to chart, oldest first.
    latest: list[Result]

    @property
    def average(self) -> float | None:
        """The rows of an unaided win, on average."""
        wins = self.unaided_wins_by_rows
        return sum(rows * n for rows, n in wins.items()) / wins.total() if wins else None


UNPLAYED = Summary(0, 0, 0, Streak(0, 0), Counter(), [])


class Overview(NamedTuple):
    """The id of every finished game, oldest first; and the groups, the one last played first."""

    ids: list[str]
    groups: dict[Category, Summary]
    with_rivals: tuple[str, ...]


def overview_of(results: list[Result]) -> StoreWork[Overview]:
    """Sum up the finished games, given oldest first. One that is not counted is in no group."""
    grouped: dict[Category, list[Result]] = {}
    for game in reversed(results):
        if game.mode.counted:
            grouped.setdefault(Category.of(game.mode, game.rules), []).append(game)
        yield None
    groups = {group: _summary(games[::-1]) for group, games in grouped.items()}
    with_rivals = tuple([game.id for game in results if game.has_rivals])
    return Overview([game.id for game in results], groups, with_rivals)


def _summary(games: list[Result]) -> Summary:
    run = best = 0
    for game in games:
        run = run + 1 if game.won else 0
        best = max(best, run)
    wins = [game for game in games if game.won]
    return Summary(
        len(games),
        len(wins),
        sum([game.helped for game in games]),
        Streak(run, best),
        Counter([game.rows for game in wins if not game.helped]),
        games[-trend.GAMES :],
    )
