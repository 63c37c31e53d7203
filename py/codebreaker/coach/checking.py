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
from functools import lru_cache
from typing import NamedTuple

from codebreaker.rules import Clue, Row, Rules, Turn, score

# No count of pegs reaches this, so three of them make the digits of one number.
_BASE = 9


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


@lru_cache(maxsize=512)
def can_score(rules: Rules, draft: Row, turn: Turn) -> bool:
    """Whether the empty slots can be filled, within the cap on copies, so as to give a clue.

    Each colour in turn adds some pegs, of which some are exact and some score. Bit n of `reached`
    is set if the colours so far can add the three counts that are the digits of n.
    """
    played, clue = turn
    facing_empty = [peg for peg, drafted in zip(played, draft, strict=True) if not drafted]
    empty = len(facing_empty)
    exact_needed = clue.exact - sum(1 for a, b in zip(draft, played, strict=True) if a and a == b)
    scoring_needed = sum(clue) - sum(min(draft.count(c), played.count(c)) for c in set(draft) if c)
    if not (0 <= exact_needed <= empty and 0 <= scoring_needed <= empty):
        return False
    reached = 1
    for colour in range(1, rules.colours + 1):
        drafted, own_slots = draft.count(colour), facing_empty.count(colour)
        unmatched = max(played.count(colour) - drafted, 0)
        before, reached = reached, 0
        for added in range(min(max(rules.max_copies - drafted, 0), empty) + 1):
            for exact in range(min(added, own_slots, exact_needed) + 1):
                # Its other pegs need slots that no exact peg takes and that would not be exact.
                if added - exact <= (empty - exact_needed) - (own_slots - exact):
                    reached |= before << _digits(added, exact, min(added, unmatched))
    return bool(reached >> _digits(empty, exact_needed, scoring_needed) & 1)


def _digits(added: int, exact: int, scoring: int) -> int:
    return (added * _BASE + exact) * _BASE + scoring
