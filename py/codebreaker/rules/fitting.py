"""Whether a row could be the code."""

from collections.abc import Sequence

from codebreaker.rules.game import Turn
from codebreaker.rules.levels import Rules
from codebreaker.rules.rows import Row
from codebreaker.rules.scoring import score


def ruled_out_by(rules: Rules, turns: Sequence[Turn], row: Row) -> int | None:
    """Return the first row, from 1, whose clue a full row does not fit; 0 for too many copies."""
    too_many = 0 if max(map(row.count, row)) > rules.max_copies else None
    numbered = enumerate(turns, 1)
    return next((n for n, turn in numbered if score(row, turn.row) != turn.clue), too_many)
