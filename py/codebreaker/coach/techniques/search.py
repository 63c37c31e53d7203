"""The last resort: state a provable fact, and find rows that force it with none to spare."""

from collections.abc import Callable, Sequence

from codebreaker.coach.codes import Codes, fitting
from codebreaker.coach.factbits import AT_LEAST, AT_MOST, IN_SLOT, NOT_IN_SLOT, FactBits, facts_of
from codebreaker.coach.facts import Fact
from codebreaker.coach.steps import Reason, Step
from codebreaker.coach.techniques.limits import Position
from codebreaker.coach.work import Work
from codebreaker.rules import Rules, Turn

_FACTS_TRIED = 3
_MOST_PEGS_TO_COMPARE = 6


def search(position: Position, known: FactBits, provable: FactBits) -> Work[Step | None]:
    """Of a few facts that may let the named techniques go on, state the one needing fewest rows."""
    rules, turns = position.rules, position.turns
    kinds = (AT_LEAST, AT_MOST, IN_SLOT, NOT_IN_SLOT)
    facts = [fact for kind in kinds for fact in facts_of(provable & ~known & kind)]
    found: dict[Fact, tuple[int, ...]] = {}
    for fact in facts[: _FACTS_TRIED if rules.pegs <= _MOST_PEGS_TO_COMPARE else 1]:
        found[fact] = yield from rows_forcing(rules, turns, fact)
        if len(found[fact]) <= 2:
            break
    if not found:
        return None
    fact, rows = min(found.items(), key=lambda item: len(item[1]))
    pegs = tuple(
        (index, slot) for index in rows for slot, peg in enumerate(turns[index].row) if peg
    )
    return Step("", rows, (fact,), pegs, Reason())


def rows_forcing(rules: Rules, turns: Sequence[Turn], fact: Fact) -> Work[tuple[int, ...]]:
    """Return turns that force a provable fact by themselves, with none to spare."""
    return rows_needed(rules, turns, lambda left: not left.any_against(fact))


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
