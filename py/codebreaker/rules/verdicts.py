"""What a game's rows are credited with. `coach/choosing/judging.py` does the judging."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from codebreaker.rules.game import Turn
from codebreaker.rules.levels import Rules
from codebreaker.rules.rows import Row
from codebreaker.rules.scoring import score

Verdict = Literal["sound", "useful", "slip"]
Luck = Literal["even", "kind", "unkind"]


class Credit(NamedTuple):
    """A verdict for each row but the first, and how the clues fell."""

    verdicts: tuple[Verdict, ...]
    luck: Luck = "even"

    @property
    def by_row(self) -> dict[int, Verdict]:
        """The verdicts, by the numbers of their rows."""
        return dict(enumerate(self.verdicts, 2))

    @property
    def sound(self) -> int:
        """How many rows were sound."""
        return self.verdicts.count("sound")

    @property
    def to_learn_from(self) -> list[int]:
        """The rows that were not sound: slips as they came, then useful rows, the latest first."""
        rows = self.by_row.items()
        slips = [number for number, verdict in rows if verdict == "slip"]
        return slips + [number for number, verdict in reversed(rows) if verdict == "useful"]


def fits(rules: Rules, turns: Sequence[Turn], row: Row) -> bool:
    """Whether a row could be the code, given some turns."""
    is_legal = all(row) and max(map(row.count, row)) <= rules.max_copies
    return is_legal and all(score(row, turn.row) == turn.clue for turn in turns)
