"""Rows and clues from a game whose code is elsewhere."""

from typing import NamedTuple

from codebreaker.rules.game import Status, Turn
from codebreaker.rules.levels import Rules
from codebreaker.rules.rows import Row
from codebreaker.rules.verdicts import fits


class Transcript(NamedTuple):
    """Reads like a Game, but its clues are the player's word, and may contradict each other."""

    rules: Rules
    turns: tuple[Turn, ...] = ()

    @property
    def code(self) -> Row:
        """The winning row if there is one, else a row of empty slots."""
        return self.turns[-1].row if self.status is Status.WON else (None,) * self.rules.pegs

    @property
    def status(self) -> Status:
        """Playing, won or lost. A row said to be the code wins only if it could be."""
        last = self.turns[-1] if self.turns else None
        if last and last.clue == (self.rules.pegs, 0) and fits(self.rules, self.turns, last.row):
            return Status.WON
        return Status.PLAYING if self.rows_left else Status.LOST

    @property
    def rows_left(self) -> int:
        """How many rows have not been entered."""
        return self.rules.rows - len(self.turns)

    @property
    def resigned(self) -> bool:
        """Never: there is no code to give up on."""
        return False
