"""How good a played row was, and how lucky its clue."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from codebreaker.coach.choosing import LOOK_AHEAD_LIMIT
from codebreaker.coach.codes import Codes, checked_turns, fitting
from codebreaker.coach.costs import set_cost, split_cost
from codebreaker.coach.sampling import listed
from codebreaker.coach.suggestions import suggesting
from codebreaker.coach.trials import trials_on
from codebreaker.coach.work import Work
from codebreaker.rules import Clue, Row, RuleError, Rules, Turn

_PERFECT = 100


class RowReview(NamedTuple):
    """The codes left before and after a row, its skill and luck, and the coach's own row."""

    before: int
    after: int
    skill: int
    """How much of the progress expected of the coach's row could be expected of this one."""
    luck: int | None
    """The clue's percentile among those that the row could draw; None if it was the only one."""
    coach_row: Row


def reviewing(
    rules: Rules, turns: Iterable[Turn], index: int, *, must_fit: bool = False
) -> Work[RowReview]:
    """Review the turn at `index`, from 0. With `must_fit`, the coach too plays rows that fit."""
    turns = checked_turns(rules, turns)
    if type(index) is not int or not 0 <= index < len(turns):
        raise RuleError(f"there is no turn at index {index!r}: {len(turns)} were played")
    row, clue = turns[index]
    coach_row = yield from suggesting(rules, turns[:index], must_fit=must_fit)
    codes = yield from fitting(rules, turns[:index])
    counts = yield from codes.counts_by_clue(row)
    if clue not in counts:
        raise RuleError(f"no code fits these clues: row {index + 1} cannot have drawn its clue")
    if index >= rules.rows - 1:
        skill = _PERFECT if Clue(rules.pegs, 0) in counts else 0
    elif row == coach_row:
        skill = _PERFECT
    else:
        skill = yield from _skill(codes, row, counts, coach_row)
    return RowReview(codes.count, counts[clue], skill, _luck(counts, clue, rules.pegs), coach_row)


def _skill(codes: Codes, row: Row, counts: Mapping[Clue, int], coach_row: Row) -> Work[int]:
    pegs = codes.rules.pegs
    coach_counts = yield from codes.counts_by_clue(coach_row)
    skill = _share(set_cost(codes.count), split_cost(counts, pegs), split_cost(coach_counts, pegs))
    if 0 < skill < _PERFECT and codes.count <= LOOK_AHEAD_LIMIT:
        # Here the coach weighs rows in two ways, so the player gets the kinder of the two.
        trials = yield from trials_on(codes.rules, (yield from listed(codes, codes.count)))
        idle = yield from trials.cost_ahead((None,) * pegs)
        played = yield from trials.cost_ahead(row)
        best = yield from trials.cost_ahead(coach_row)
        skill = max(skill, _share(idle, played, best))
    return skill


def _share(idle: int, played: int, best: int) -> int:
    """Place a cost on the scale from a row that tells nothing, at 0, to the coach's."""
    if played <= best:
        return _PERFECT
    return _PERFECT * (idle - played) // (idle - best) if played < idle else 0


def _luck(counts: Mapping[Clue, int], drawn: Clue, pegs: int) -> int | None:
    if len(counts) == 1:
        return None
    left = {clue: 0 if clue.exact == pegs else count for clue, count in counts.items()}
    worse = sum(count for clue, count in counts.items() if left[clue] > left[drawn])
    level = sum(count for clue, count in counts.items() if left[clue] == left[drawn])
    total = sum(counts.values())
    return (_PERFECT * (2 * worse + level) + total) // (2 * total)
