"""The figures of each way to play, derived from the finished games."""

from collections import Counter
from collections.abc import Generator
from typing import NamedTuple

from codebreaker.features.daily.days import Streak
from codebreaker.features.statistics import trend
from codebreaker.rules import Rules
from codebreaker.rules.levels import board_named
from codebreaker.saves.format import write_rules
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import number_in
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
    """One group's figures. Games are played and won with help or without."""

    played: int
    won: int
    helped: int
    streak: Streak
    unaided_wins_by_rows: Counter[int]
    # The ids of the games to chart, oldest first.
    latest: list[str]
    # Where games go by the day, whether each was won, by its number.
    days: dict[int, bool]

    @property
    def average(self) -> float | None:
        """The rows of an unaided win, on average."""
        wins = self.unaided_wins_by_rows
        return sum(rows * n for rows, n in wins.items()) / wins.total() if wins else None


UNPLAYED = Summary(0, 0, 0, Streak(0, 0), Counter(), [], {})


class Overview(NamedTuple):
    """The id of every finished game, oldest first; and the groups, the one last played first."""

    ids: list[str]
    groups: dict[Group, Summary]


def with_games(
    groups: dict[Group, Summary], games: list[Result]
) -> Generator[None, None, dict[Group, Summary]]:
    """Add later games, oldest first, to some figures. One that is not counted is in no group."""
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
    changed = {}
    for group in sorted(grouped, key=lambda group: grouped[group][-1][:3], reverse=True):
        changed[group] = _extended(groups.get(group, UNPLAYED), grouped[group])
        yield
    return changed | {group: one for group, one in groups.items() if group not in changed}


def _extended(summary: Summary, games: list[Result]) -> Summary:
    run, best = summary.streak
    for game in games:
        run = run + 1 if game.won else 0
        if run > best:
            best = run
    wins = [game for game in games if game.won]
    return Summary(
        summary.played + len(games),
        summary.won + len(wins),
        summary.helped + sum([game.helped for game in games]),
        Streak(run, best),
        summary.unaided_wins_by_rows + Counter([game.rows for game in wins if not game.helped]),
        [*summary.latest, *[game.id for game in games[-trend.GAMES :]]][-trend.GAMES :],
        summary.days | {number_in(game.id): game.won for game in games if game.mode.dated},
    )
