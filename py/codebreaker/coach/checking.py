"""Testing a row: if it were the code, would each played row have scored what it did?

>>> from codebreaker.rules import LEVELS
>>> turns = [Turn((1, 2, 3, 4), Clue(0, 2))]
>>> check_row(LEVELS["easy"], turns, (1, 3, 5, 6)).failing[0].would_be
Clue(exact=1, misplaced=1)
>>> check_row(LEVELS["easy"], turns, (2, 1, None, None)).failing
()
>>> check_row(LEVELS["easy"], turns, (2, 1, 4, None)).failing[0].turn
0
"""

from collections.abc import Iterable
from typing import NamedTuple

from codebreaker.rules import Clue, Row, Rules, Turn, score
from codebreaker.rules.tallies import can_score


class ClueCheck(NamedTuple):
    """One played row against the row under test."""

    turn: int
    """Its index, from 0."""
    scored: Clue
    would_be: Clue | None
    """None while the row under test has an empty slot."""
    agrees: bool
    """With empty slots: whether some way of filling them still gives the clue."""


class RowCheck(NamedTuple):
    """A row, tested against each played row and against the board's cap on copies."""

    row: Row
    clues: tuple[ClueCheck, ...]
    too_many: tuple[int, ...]
    """The colours of which it has more copies than a code may."""

    @property
    def failing(self) -> tuple[ClueCheck, ...]:
        """The played rows that do not agree."""
        return tuple(check for check in self.clues if not check.agrees)

    @property
    def fits(self) -> bool:
        """Whether the row is complete, and could be the code."""
        return None not in self.row and not self.too_many and not self.failing


def check_row(rules: Rules, turns: Iterable[Turn], row: Row) -> RowCheck:
    """Test a row, full or not. It searches no codes, so it is quick enough for every tap."""
    row = tuple(row)
    checks = []
    for index, (played, clue) in enumerate(turns):
        if None in row:
            checks.append(ClueCheck(index, clue, None, can_score(rules, row, Turn(played, clue))))
        else:
            would_be = score(row, played)
            checks.append(ClueCheck(index, clue, would_be, would_be == clue))
    too_many = sorted({peg for peg in row if peg and row.count(peg) > rules.max_copies})
    return RowCheck(row, tuple(checks), tuple(too_many))
