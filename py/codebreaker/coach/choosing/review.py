"""How good a played row was, judged by what was known when it was played."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from codebreaker.coach.choosing.costs import ROW, set_cost, split_cost
from codebreaker.coach.choosing.ranking import LOOK_AHEAD_LIMIT
from codebreaker.coach.choosing.suggestions import suggesting
from codebreaker.coach.choosing.trials import trials_on
from codebreaker.coach.codes import Codes, checked_turns, fitting
from codebreaker.coach.codes.sampling import listed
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

_WHOLE_ROW = 100
# The most that a row may lose against the coach's, in hundredths of a row, and keep its verdict.
_BEST, _PROBE, _GOOD, _WEAK = 1, 4, 30, 35


class RowReview(NamedTuple):
    """The codes left before and after a row, and how it compares with the coach's row."""

    before: int
    after: int
    coach_row: Row
    fits: bool
    verdict: Verdict
    loss: int
    """How much longer the game should last than after the coach's row, in hundredths of a row."""
    windfall: int
    """How much the clue drawn shortened the game against the row's average, in the same unit."""
    usual: int
    """The median of the codes that the row leaves, over the codes that it might have met."""
    coach_usual: int
    """The same, for the coach's row."""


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
    coach_counts = counts if row == coach_row else (yield from codes.counts_by_clue(coach_row))
    if index >= rules.rows - 1:
        loss = 0 if fits else _WHOLE_ROW
    elif row == coach_row:
        loss = 0
    else:
        loss = yield from _loss(codes, row, counts, coach_row, coach_counts)
    expected = _rows_each(split_cost(counts, rules.pegs), codes.count)
    still_needed = 0 if won else _rows_each(set_cost(counts[clue]), counts[clue])
    return RowReview(
        before=codes.count,
        after=counts[clue],
        coach_row=coach_row,
        fits=fits,
        verdict="cracked" if won else _verdict(fits, loss),
        loss=loss,
        windfall=expected - still_needed,
        usual=_median_left(counts),
        coach_usual=_median_left(coach_counts),
    )


def _verdict(fits: bool, loss: int) -> Verdict:
    if fits:
        return "best" if loss <= _BEST else "good" if loss <= _GOOD else "weak"
    return "probe" if loss <= _PROBE else "weak" if loss <= _WEAK else "wasted"


def _loss(
    codes: Codes,
    row: Row,
    counts: Mapping[Clue, int],
    coach_row: Row,
    coach_counts: Mapping[Clue, int],
) -> Work[int]:
    pegs = codes.rules.pegs
    played = split_cost(counts, pegs)
    best = split_cost(coach_counts, pegs)
    extra = played - best
    if best < played < set_cost(codes.count) and codes.count <= LOOK_AHEAD_LIMIT:
        # Here the coach weighs rows in two ways, so the player gets the kinder of the two.
        trials = yield from trials_on(codes.rules, (yield from listed(codes, codes.count)))
        played = yield from trials.cost_ahead(row)
        best = yield from trials.cost_ahead(coach_row)
        extra = min(extra, played - best)
    # A row with only one possible clue costs a whole row, whatever the estimates say.
    told_nothing = len(counts) == 1 and Clue(pegs, 0) not in counts
    return _WHOLE_ROW if told_nothing else _rows_each(max(extra, 0), codes.count)


def _rows_each(cost: int, count: int) -> int:
    """Turn a cost, which is summed over so many codes, into hundredths of a row for each."""
    return _WHOLE_ROW * cost // (ROW * count)


def _median_left(counts: Mapping[Clue, int]) -> int:
    to_pass = sum(counts.values()) / 2
    for count in sorted(counts.values()):
        to_pass -= count
        if to_pass <= 0:
            break
    return count
