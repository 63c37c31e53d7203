"""Tallies: how much of each clue a row accounts for, first in colours and then in places.

>>> from codebreaker.rules import Clue
>>> tally_of(Turn((1, 2, 3, 4), Clue(1, 2)), (2, 1, 5, None), "colours")
Tally(has=2, needs=3, slots=(1, 2))
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from codebreaker.rules.game import Turn
from codebreaker.rules.levels import Rules
from codebreaker.rules.rows import Row

Stage = Literal["colours", "places"]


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


def stage_of(turns: Sequence[Turn], row: Row) -> Stage:
    """Places come once the row is full, and gives every played row its score."""
    has_its_colours = all(row) and all(tally_of(turn, row, "colours").met for turn in turns)
    return "places" if has_its_colours else "colours"


def colour_with_too_many(rules: Rules, row: Row) -> int | None:
    """Return a colour of which a row has more copies than a code may."""
    return next((peg for peg in row if peg and row.count(peg) > rules.max_copies), None)
