"""Tallies: how much of each clue a row accounts for, first in colours and then in places.

>>> from codebreaker.rules import Clue
>>> tally_of(Turn((1, 2, 3, 4), Clue(1, 2)), (2, 1, 5, None), "colours")
Tally(has=2, needs=3, slots=(1, 2))
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from codebreaker.rules.game import Turn
from codebreaker.rules.levels import Rules
from codebreaker.rules.rows import Row

Stage = Literal["colours", "places"]
# No count of pegs reaches this, so three of them make the digits of one number.
_BASE = 9


class Tally(NamedTuple):
    """A row against one played row. `slots`, from 1, are those of the played pegs that count."""

    has: int
    needs: int
    slots: tuple[int, ...]

    @property
    def met(self) -> bool:
        """Whether it has just what it needs."""
        return self.has == self.needs


def tally_of(turn: Turn, row: Row, stage: Stage) -> Tally:
    """Count the pegs that two rows share, each copy once, or the slots in which they agree."""
    if stage == "places":
        pairs = enumerate(zip(turn.row, row, strict=True), 1)
        slots = [slot for slot, (played, peg) in pairs if played and played == peg]
        return Tally(len(slots), turn.clue.exact, tuple(slots))
    slots, unclaimed = [], list(row)
    for slot, played in enumerate(turn.row, 1):
        if played and played in unclaimed:
            unclaimed.remove(played)
            slots.append(slot)
    return Tally(len(slots), sum(turn.clue), tuple(slots))


def colour_with_too_many(rules: Rules, row: Row) -> int | None:
    """Return a colour of which a row has more copies than a code may."""
    return next((peg for peg in row if peg and row.count(peg) > rules.max_copies), None)


class Tallies(NamedTuple):
    """How one row fares against each played row."""

    rules: Rules
    row: Row
    stage: Stage
    rows: tuple[Tally, ...]
    # The coach suggested the row for its clue, so it is not shown as failing.
    is_probe: bool = False

    @property
    def fits(self) -> bool:
        """Whether the row could be the code."""
        placed = self.stage == "places" and all(tally.met for tally in self.rows)
        return placed and not colour_with_too_many(self.rules, self.row)

    def agrees_with(self, turn: Turn) -> bool | None:
        """Whether a turn's whole clue agrees with the row. An incomplete one can only fail."""
        if self.is_probe:
            return None
        if all(self.row):
            return (
                tally_of(turn, self.row, "colours").met and tally_of(turn, self.row, "places").met
            )
        return None if can_score(self.rules, self.row, turn) else False


@lru_cache(maxsize=4)
def tallies_of(rules: Rules, turns: tuple[Turn, ...], row: Row, is_probe: bool = False) -> Tallies:
    """Set a row against some turns. Places come once it is full, and gives each its score."""
    stage: Stage = "colours"
    rows = [tally_of(turn, row, stage) for turn in turns]
    if all(row) and all(tally.met for tally in rows):
        stage = "places"
        rows = [tally_of(turn, row, stage) for turn in turns]
    return Tallies(rules, row, stage, tuple(rows), is_probe)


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
