"""The figures of each way to play, derived from the finished games and never stored."""

from collections import Counter
from collections.abc import Generator, Iterable
from typing import NamedTuple

from codebreaker.features.daily.days import Streak
from codebreaker.rules import Rules
from codebreaker.rules.levels import board_named
from codebreaker.saves.format import write_rules
from codebreaker.saves.modes import Mode
from codebreaker.saves.results import Result

_STEP = 1000


class Group(NamedTuple):
    """Games whose figures go together: those of one mode on one board, or all the puzzles."""

    mode: Mode
    rules: Rules | None

    @classmethod
    def of(cls, mode: Mode, rules: Rules) -> "Group":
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
        """The name of the table at which its games are played."""
        return self.mode.home.format(board=self.board)


class Summary(NamedTuple):
    """One group's figures. Its `games` are oldest first, and count with help or without."""

    games: list[Result]
    won: int
    helped: int
    streak: Streak
    unaided_wins_by_rows: Counter[int]

    @property
    def average(self) -> float | None:
        """The rows of an unaided win, on average."""
        wins = self.unaided_wins_by_rows
        return sum(rows * n for rows, n in wins.items()) / wins.total() if wins else None


class Overview(NamedTuple):
    """Every finished game, oldest first; and the groups, the one last played first."""

    games: list[Result]
    groups: dict[Group, Summary]


def summarise(games: list[Result]) -> Summary:
    """Sum up one group's games, which are given oldest first."""
    run = best = 0
    for game in games:
        run = run + 1 if game.won else 0
        if run > best:
            best = run
    wins = [game for game in games if game.won]
    unaided = Counter([game.rows for game in wins if not game.helped])
    helped = sum([game.helped for game in games])
    return Summary(games, len(wins), helped, Streak(run, best), unaided)


def overview_of(batches: Iterable[list[Result]]) -> Generator[None, None, Overview]:
    """Sum up everything. A game that is not counted is listed, but in no group."""
    games: list[Result] = []
    for batch in batches:
        games += batch
        yield
    games.sort()
    yield
    grouped: dict[Group, list[Result]] = {}
    # Hashing rules is slow, and the results of one board nearly all share one object.
    places: dict[tuple[str, int], list[Result]] = {}
    for start in range(0, len(games), _STEP):
        for game in games[start : start + _STEP]:
            if game.mode.counted:
                if (kind := (game.mode.name, id(game.rules))) not in places:
                    places[kind] = grouped.setdefault(Group.of(game.mode, game.rules), [])
                places[kind].append(game)
        yield
    groups = {}
    for group in sorted(grouped, key=lambda group: grouped[group][-1], reverse=True):
        yield
        groups[group] = summarise(grouped[group])
    return Overview(games, groups)
