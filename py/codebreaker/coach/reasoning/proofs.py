"""From clues that leave one code to that code, with no guess.

>>> from codebreaker.work import finish
>>> from codebreaker.rules import LEVELS, Clue
>>> turns = [Turn((1, 2, 3, None), Clue(3, 0)), Turn((None, None, None, 4), Clue(1, 0))]
>>> [step.idea.name for step in finish(prove(LEVELS["easy"], turns))]
['ALL_SCORED', 'EXACT', 'LAST_SLOT']
"""

from collections.abc import Sequence

from codebreaker.coach.codes.conflicts import provable_facts
from codebreaker.coach.factbits import IN_SLOT, FactBits, lowest, opposite, undecided
from codebreaker.coach.reasoning.counts import Count, counts
from codebreaker.coach.reasoning.ideas import GENTLE, Idea
from codebreaker.coach.reasoning.settling import Clash, is_solved, learn
from codebreaker.coach.reasoning.steps import Step, Supposition, after_all, length, trimmed
from codebreaker.coach.reasoning.supposing import following, refuted, suppositions
from codebreaker.rules import RuleError, Rules, Turn
from codebreaker.work import Work

_NO_ROW_BREAKS = 3
"""In lines: how much longer a supposition may be if it ends at a row, and not at the rules."""


def prove(rules: Rules, turns: Sequence[Turn]) -> Work[list[Step]]:
    """Return a short proof of the one code that fits. It supposes only where no count is left."""
    code = yield from provable_facts(rules, turns)
    if not is_solved(rules, code):
        raise RuleError("more than one code fits these clues, so none can be proved")
    start = learn(rules, 0)
    steps, _ = yield from _argue(rules, counts(rules, turns), start, code)
    return trimmed(rules, start, steps, code & IN_SLOT)[0]


def grade(rules: Rules, turns: Sequence[Turn]) -> Work[int]:
    """Return the grade of the hardest idea in `prove`'s proof, without finding any supposition."""
    known, hardest = learn(rules, 0), GENTLE
    # Findings come easiest first, so one of a higher grade comes only if it is needed.
    for step in (yield from following(rules, counts(rules, turns), known))[0]:
        if not is_solved(rules, known):
            known, hardest = learn(rules, known | step.facts), max(hardest, step.idea.grade)
    return hardest if is_solved(rules, known) else Idea.SUPPOSE.grade


def _argue(
    rules: Rules, counts: Sequence[Count], known: FactBits, true: FactBits
) -> Work[tuple[list[Step], Clash | None]]:
    """Go on until a count clashes, or all that is `true` is known."""
    steps: list[Step] = []
    while True:
        findings, clash = yield from following(rules, counts, known)
        steps += findings
        known = after_all(rules, known, findings)
        if clash or not (goals := true & undecided(known)):
            return steps, clash
        steps.append((yield from _best_supposition(rules, counts, known, goals)))
        known = learn(rules, known | steps[-1].facts)


def _best_supposition(
    rules: Rules, counts: Sequence[Count], known: FactBits, goals: FactBits
) -> Work[Supposition]:
    """Take the one that settles most for its length, counting all that then follows."""
    rated = []
    for one in (yield from suppositions(rules, counts, known, goals)):
        findings, clash = yield from following(rules, counts, learn(rules, known | one.facts))
        after = after_all(rules, known | one.facts, findings)
        ends = bool(clash) or is_solved(rules, after)
        lines = length([one]) + (0 if one.clash.source.rows else _NO_ROW_BREAKS)
        settled = (goals if ends else goals & after).bit_count()
        rated.append((settled / lines**2, one))
        yield
    if rated:
        return max(rated, key=lambda pair: pair[0])[1]
    # No one supposition fails by counts alone. Inside a false one, any further fact can be refuted.
    supposed = lowest(opposite(goals) & IN_SLOT)
    inside = learn(rules, known | supposed)
    steps, clash = yield from _argue(rules, counts, inside, goals | opposite(goals))
    assert clash, "a code fits a supposition that no fitting code allows"
    return refuted(rules, known, supposed, steps, clash)
