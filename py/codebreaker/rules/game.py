"""One game, from its code to its end."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from codebreaker.rules.errors import RuleError
from codebreaker.rules.levels import Rules, checked_code, checked_row
from codebreaker.rules.rows import Row
from codebreaker.rules.scoring import Clue, score


class Status(StrEnum):
    """Where a game stands."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Turn(NamedTuple):
    """A validated row and its clue."""

    row: Row
    clue: Clue


@dataclass(frozen=True)
class Game:
    """An immutable game. Only `play` and `resign` move it on, so every game is a legal one."""

    rules: Rules
    code: Row = field(repr=False)
    turns: tuple[Turn, ...] = field(init=False, default=())
    resigned: bool = field(init=False, default=False)

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise RuleError(f"a game takes Rules, such as LEVELS['easy'], not {self.rules!r}")
        object.__setattr__(self, "code", checked_code(self.rules, self.code))

    @property
    def status(self) -> Status:
        """Playing, won or lost. A win on the last row is a win."""
        if self.turns and self.turns[-1].row == self.code:
            return Status.WON
        return Status.LOST if self.resigned or not self.rows_left else Status.PLAYING

    @property
    def rows_left(self) -> int:
        """How many rows have not been played."""
        return self.rules.rows - len(self.turns)

    def play(self, row: Row) -> "Game":
        """Return the game after validating a row."""
        self._require_playing()
        row = checked_row(self.rules, row)
        if not any(row):
            raise RuleError("the row is empty: it needs at least one peg")
        if self.rows_left == 1 and None in row:
            raise RuleError("the last row must be complete, with no empty slot")
        return self._with("turns", (*self.turns, Turn(row, score(self.code, row))))

    def resign(self) -> "Game":
        """Return the game given up, which is a loss."""
        self._require_playing()
        return self._with("resigned", True)

    def _require_playing(self) -> None:
        if self.status is not Status.PLAYING:
            raise RuleError(f"the game is over: it was {self.status}")

    def _with(self, name: str, value: object) -> "Game":
        game = copy(self)
        object.__setattr__(game, name, value)
        return game


def replayed(rules: Rules, code: Row, turns: Iterable[Turn]) -> Game:
    """Return the game in which the rows of some turns are played against a code."""
    game = Game(rules, code)
    for turn in turns:
        game = game.play(turn.row)
    return game
