"""How good a played row was, judged by what was known when it was played."""

from collections.abc import Mapping
from typing import NamedTuple

from codebreaker.coach.choosing.costs import ROW, set_cost, split_cost
from codebreaker.coach.choosing.suggestions import suggesting
from codebreaker.coach.choosing.trials import trials_on
from codebreaker.coach.codes import Codes, fitting
from codebreaker.coach.codes.sampling import listed, spread
from codebreaker.rules import Clue, Rules, Turn
from codebreaker.rules.verdicts import Credit, Luck, Verdict
from codebreaker.work import Work

_SAMPLE, _ROWS_COMPARED, _ROWS_A_SLICE = 1000, 200, 40
# The coach looks further ahead than the estimate does, so its own row can seem a little worse.
_COACH_MARGIN = ROW // 8


class JudgedRow(NamedTuple):
    """A row's verdict, and the codes that were left before it and after it."""

    verdict: Verdict
    fits: bool
    before: int
    after: int
    windfall: int
    """How much its clue shortened the game against the row's average, `ROW` to a row."""


def judging(rules: Rules, turns: tuple[Turn, ...]) -> Work[Credit]:
    """Judge a game. Luck is named once it has saved or cost a whole row."""
    rows = []
    for played in range(1, len(turns) + 1):
        rows.append((yield from judging_last(rules, turns[:played])))
    windfall = sum(row.windfall for row in rows)
    luck: Luck = "kind" if windfall >= ROW else "unkind" if windfall <= -ROW else "even"
    return Credit(tuple(row.verdict for row in rows[1:]), luck)


def judging_last(rules: Rules, turns: tuple[Turn, ...]) -> Work[JudgedRow]:
    """Judge the last of some turns. A first row had no clue to go by, so it passes as sound."""
    row, clue = turns[-1]
    codes = yield from fitting(rules, turns[:-1])
    counts = yield from codes.counts_by_clue(row)
    before, after, fits = codes.count, counts[clue], Clue(rules.pegs, 0) in counts
    verdict: Verdict = "slip"
    if fits or len(turns) == 1 or (yield from _is_good_probe(codes, turns, counts)):
        verdict = "sound"
    elif 2 * after <= before or 2 * sum(n * n for n in counts.values()) <= before * before:
        verdict = "useful"
    still_needed = 0 if clue.exact == rules.pegs else set_cost(after) // after
    windfall = split_cost(counts, rules.pegs) // before - still_needed
    return JudgedRow(verdict, fits, before, after, windfall)


def _is_good_probe(codes: Codes, turns: tuple[Turn, ...], counts: Mapping[Clue, int]) -> Work[bool]:
    rules = codes.rules
    # No row is left to use the last clue.
    if len(counts) == 1 or len(turns) == rules.rows:
        return False
    excess = split_cost(counts, rules.pegs) - (yield from _typical_cost(codes))
    if 0 < excess <= _COACH_MARGIN * codes.count:
        return turns[-1].row == (yield from suggesting(rules, turns[:-1]))
    return excess <= 0


def _typical_cost(codes: Codes) -> Work[int]:
    """The cost that the median row leaves, of those that fit."""
    sample = yield from listed(codes, _SAMPLE)
    trials = yield from trials_on(codes.rules, sample)
    ranked = []
    for index in spread(len(sample), _ROWS_COMPARED):
        ranked.append((trials.cost(trials.clues(sample[index])), sample[index]))
        if len(ranked) % _ROWS_A_SLICE == 0:
            yield
    _, median = sorted(ranked)[len(ranked) // 2]
    return split_cost((yield from codes.counts_by_clue(median)), codes.rules.pegs)
