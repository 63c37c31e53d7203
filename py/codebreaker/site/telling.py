"""Thins a long list of turns to those that tell something, so that the coach stays quick."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.coach.codes import Codes, fitting
from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import conflict
from codebreaker.coach.steps import Count, Step
from codebreaker.coach.work import finish
from codebreaker.rules import RuleError, Rules, Turn
from codebreaker.rules.levels import PAGE_SIZES

# A game that the page could hold is reasoned about whole.
_ALWAYS_KEPT = PAGE_SIZES["rows"][-1]


class Telling(NamedTuple):
    """Some turns that leave the same codes as all did, and the index of each among all."""

    turns: list[Turn]
    indexes: list[int]

    def among_all(self, rows: Sequence[int]) -> tuple[int, ...]:
        """Turn indexes of these turns into indexes of all."""
        return tuple(self.indexes[row] for row in rows)

    def renumbered(self, step: Step) -> Step:
        """Make a step that was found from these turns cite them by their place among all."""

        def moved(count: Count | None) -> Count | None:
            return count and count._replace(rows=self.among_all(count.rows))

        reason = step.reason
        return step._replace(
            rows=self.among_all(step.rows),
            pegs=tuple((self.indexes[row], slot) for row, slot in step.pegs),
            reason=reason._replace(counting=moved(reason.counting), clash=moved(reason.clash)),
        )


def telling_turns(rules: Rules, turns: Sequence[Turn]) -> Telling:
    """Leave out late turns that rule out no code. A RuleError names those that conflict."""
    kept = Telling(list(turns[:_ALWAYS_KEPT]), list(range(len(turns[:_ALWAYS_KEPT]))))
    codes, seen = finish(fitting(rules, kept.turns)), set(kept.turns)
    for index, turn in enumerate(turns):
        if codes and index >= _ALWAYS_KEPT and (gist := _gist(turn, codes)) not in seen:
            seen.add(gist)
            left = finish(codes.narrowed(turn))
            if left.count < codes.count:
                codes = left
                kept.turns.append(turn)
                kept.indexes.append(index)
    if not codes:
        rows = kept.among_all(finish(conflict(rules, kept.turns)))
        *others, last = [str(row + 1) for row in rows]
        raise RuleError(
            f"the clues of rows {', '.join(others)} and {last} conflict: no code gives them all"
            if others
            else f"the clue of row {last} is impossible: no code gives it"
        )
    return kept


def _gist(turn: Turn, codes: Codes) -> Turn:
    """Empty the slots whose colour is in no code. Rows that differ only there score alike."""
    facts = finish(codes.facts())
    row = tuple(None if peg and Fact("at-most", peg, 0) in facts else peg for peg in turn.row)
    return Turn(row, turn.clue)
