"""Which turns are to blame: for leaving no code, or for forcing a fact."""

from collections.abc import Callable, Sequence

from codebreaker.coach.codes import Codes, fitting
from codebreaker.coach.factbits import FactBits, bits_of, with_bookkeeping
from codebreaker.rules import RuleError, Rules, Turn
from codebreaker.work import Work


def conflict(rules: Rules, turns: Sequence[Turn]) -> Work[tuple[int, ...]]:
    """Return turns that no code fits, with none to spare; or () if some code fits them all."""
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


def rows_needed(
    rules: Rules, turns: Sequence[Turn], enough: Callable[[Codes], bool]
) -> Work[tuple[int, ...]]:
    """Return turns whose codes are `enough`, none to spare. All the turns together must be."""
    prefixes = [(yield from fitting(rules, ()))]
    while not enough(prefixes[-1]):
        prefixes.append((yield from fitting(rules, turns[: len(prefixes)])))
        yield
    needed: list[int] = []
    for index in reversed(range(len(prefixes) - 1)):
        without = prefixes[index]
        for kept in needed:
            without = yield from without.narrowed(turns[kept])
        if not enough(without):
            needed.append(index)
    return tuple(reversed(needed))
