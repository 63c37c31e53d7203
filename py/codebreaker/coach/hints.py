"""What the clues prove and why: one step at a time, or all at once."""

from collections.abc import Iterable, Sequence

from codebreaker.coach.codes import Codes, checked_turns, fitting
from codebreaker.coach.factbits import FactBits, bits_of, opposite, with_bookkeeping
from codebreaker.coach.facts import Fact
from codebreaker.coach.steps import Deduction, Step
from codebreaker.coach.techniques import simplest_step
from codebreaker.coach.techniques.limits import Position
from codebreaker.coach.techniques.search import rows_needed
from codebreaker.coach.work import Work, finish
from codebreaker.rules import RuleError, Rules, Turn


def deductions(rules: Rules, turns: Iterable[Turn]) -> list[Deduction]:
    """Return all that the clues prove, simplest first. Later steps may build on earlier ones."""
    return [Deduction(step.technique, step.rows, step, rules) for step in all_steps(rules, turns)]


def all_steps(rules: Rules, turns: Iterable[Turn]) -> list[Step]:
    """`deductions`, each with its facts and its reason."""
    return finish(_steps_from(rules, checked_turns(rules, turns), with_bookkeeping(rules, 0)))


def next_step(rules: Rules, turns: Iterable[Turn], known: Iterable[Fact]) -> Work[Step | None]:
    """Return the simplest step that adds to `known`. It rests only on what the clues prove."""
    turns = checked_turns(rules, turns)
    provable = yield from provable_facts(rules, turns)
    not_wrong = bits_of(rules, known) & ~opposite(provable)
    proven = with_bookkeeping(rules, with_bookkeeping(rules, not_wrong) & provable)
    return (yield from simplest_step(Position(rules, turns), proven, provable))


def conflict(rules: Rules, turns: Iterable[Turn]) -> Work[tuple[int, ...]]:
    """Return turns that no code fits, with none to spare; or () if some code fits them all."""
    turns = checked_turns(rules, turns)
    if (yield from fitting(rules, turns)):
        return ()
    return (yield from rows_needed(rules, turns, lambda left: not left))


def some_fitting(rules: Rules, turns: Sequence[Turn]) -> Work[Codes]:
    """Return the codes that fit, or raise a RuleError that names the turns in conflict."""
    codes = yield from fitting(rules, turns)
    if not codes:
        *others, last = [str(index + 1) for index in (yield from conflict(rules, turns))]
        raise RuleError(
            f"the clues of rows {', '.join(others)} and {last} conflict: no code gives them all"
            if others
            else f"the clue of row {last} is impossible: no code gives it"
        )
    return codes


def provable_facts(rules: Rules, turns: Sequence[Turn]) -> Work[FactBits]:
    """Return every fact that is true of all the codes that fit."""
    codes = yield from some_fitting(rules, turns)
    return with_bookkeeping(rules, bits_of(rules, (yield from codes.facts())))


def _steps_from(rules: Rules, turns: Sequence[Turn], known: FactBits) -> Work[list[Step]]:
    provable = yield from provable_facts(rules, turns)
    position, steps = Position(rules, turns), []
    while step := (yield from simplest_step(position, known, provable)):
        steps.append(step)
        known = with_bookkeeping(rules, known | bits_of(rules, step.facts))
        yield
    return steps
