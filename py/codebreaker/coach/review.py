"""How good a played row was, judged by what was known when it was played."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from codebreaker.coach.choosing import LOOK_AHEAD_LIMIT
from codebreaker.coach.codes import Codes, checked_turns, fitting
from codebreaker.coach.costs import ROW, set_cost, split_cost
from codebreaker.coach.sampling import listed
from codebreaker.coach.suggestions import suggesting
from codebreaker.coach.trials import trials_on
from codebreaker.coach.work import Work
from codebreaker.rules import Clue, Row, RuleError, Rules, Turn

Verdict = Literal[
    "cracked",  # it was the code
    "best",  # it fitted, and was as good as the coach's row
    "good",  # it fitted
    "probe",  # it did not fit, but was about as good as the coach's row
    "weak",  # another row would have told clearly more
    "wasted",  # it did not fit, and told little or nothing
]

_PERFECT = 100
# The most that a row may lose against the coach's, in hundredths of a row, and keep its verdict.
_BEST, _PROBE, _GOOD, _WEAK = 1, 4, 30, 35


class RowReview(NamedTuple):
    """The codes left before and after a row, how it compares with the coach's row, and its luck."""

    before: int
    after: int
    skill: int
    """How much of the progress expected of the coach's row could be expected of this one."""
    luck: int | None
    """The clue's percentile among those that the row could draw; None if it was the only one."""
    coach_row: Row
    fits: bool
    verdict: Verdict
    loss: int
    """How much longer the game should last than after the coach's row, in hundredths of a row."""
    windfall: int
    """How much the clue drawn shortened the game against the row's average, in the same unit."""
    usual: int
    """The median of the codes that the row leaves, over the codes that it might have met."""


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
    fits, won = Clue(rules.pegs, 0) in counts, clue.exact == rules.pegs
    if index >= rules.rows - 1:
        skill, loss = (_PERFECT, 0) if fits else (0, _PERFECT)
    elif row == coach_row:
        skill, loss = _PERFECT, 0
    else:
        skill, loss = yield from _skill_and_loss(codes, row, counts, coach_row)
    expected = _rows_each(split_cost(counts, rules.pegs), codes.count)
    still_needed = 0 if won else _rows_each(set_cost(counts[clue]), counts[clue])
    return RowReview(
        before=codes.count,
        after=counts[clue],
        skill=skill,
        luck=_luck(counts, clue, rules.pegs),
        coach_row=coach_row,
        fits=fits,
        verdict="cracked" if won else _verdict(fits, loss),
        loss=loss,
        windfall=expected - still_needed,
        usual=_median_left(counts),
    )


def _verdict(fits: bool, loss: int) -> Verdict:
    if fits:
        return "best" if loss <= _BEST else "good" if loss <= _GOOD else "weak"
    return "probe" if loss <= _PROBE else "weak" if loss <= _WEAK else "wasted"


def _skill_and_loss(
    codes: Codes, row: Row, counts: Mapping[Clue, int], coach_row: Row
) -> Work[tuple[int, int]]:
    pegs = codes.rules.pegs
    played = split_cost(counts, pegs)
    best = split_cost((yield from codes.counts_by_clue(coach_row)), pegs)
    skill, extra = _share(set_cost(codes.count), played, best), played - best
    if 0 < skill < _PERFECT and codes.count <= LOOK_AHEAD_LIMIT:
        # Here the coach weighs rows in two ways, so the player gets the kinder of the two.
        trials = yield from trials_on(codes.rules, (yield from listed(codes, codes.count)))
        idle = yield from trials.cost_ahead((None,) * pegs)
        played = yield from trials.cost_ahead(row)
        best = yield from trials.cost_ahead(coach_row)
        skill, extra = max(skill, _share(idle, played, best)), min(extra, played - best)
    # A row with only one possible clue costs a whole row, whatever the estimates say.
    told_nothing = len(counts) == 1 and Clue(pegs, 0) not in counts
    return skill, _PERFECT if told_nothing else _rows_each(max(extra, 0), codes.count)


def _rows_each(cost: int, count: int) -> int:
    """Turn a cost, which is summed over so many codes, into hundredths of a row for each."""
    return _PERFECT * cost // (ROW * count)


def _share(idle: int, played: int, best: int) -> int:
    """Place a cost on the scale from a row that tells nothing, at 0, to the coach's."""
    if played <= best:
        return _PERFECT
    return _PERFECT * (idle - played) // (idle - best) if played < idle else 0


def _median_left(counts: Mapping[Clue, int]) -> int:
    to_pass = sum(counts.values()) / 2
    for count in sorted(counts.values()):
        to_pass -= count
        if to_pass <= 0:
            break
    return count


def _luck(counts: Mapping[Clue, int], drawn: Clue, pegs: int) -> int | None:
    if len(counts) == 1:
        return None
    left = {clue: 0 if clue.exact == pegs else count for clue, count in counts.items()}
    worse = sum(count for clue, count in counts.items() if left[clue] > left[drawn])
    level = sum(count for clue, count in counts.items() if left[clue] == left[drawn])
    total = sum(counts.values())
    return (_PERFECT * (2 * worse + level) + total) // (2 * total)
