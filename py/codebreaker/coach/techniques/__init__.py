"""The techniques behind `deductions`, simplest first.

This list is closed, and so is what each technique can prove. A puzzle's number leads on to the next
if they cannot solve it, so a stronger or a weaker coach here would change what shared links open.
A new way of reasoning goes beside this package, not in it.
"""

from collections.abc import Callable
from typing import NamedTuple

from codebreaker.coach.factbits import FactBits
from codebreaker.coach.steps import Step
from codebreaker.coach.techniques import direct
from codebreaker.coach.techniques.limits import Position
from codebreaker.coach.techniques.search import search
from codebreaker.coach.techniques.suppose import suppose
from codebreaker.coach.work import Work

# Takes a position, the facts known and the facts provable, and finds a step that is new.
Finder = Callable[[Position, FactBits, FactBits], Work[Step | None]]


class Technique(NamedTuple):
    """A way of reasoning, and the grade of a puzzle that needs it; None if no puzzle may."""

    find: Finder
    grade: int | None


def _at_once(find: Callable[[Position, FactBits], Step | None]) -> Finder:
    def finder(position: Position, known: FactBits, _provable: FactBits) -> Work[Step | None]:
        yield from ()
        return find(position, known)

    return finder


TECHNIQUES = {
    "nothing-scored": Technique(_at_once(direct.nothing_scored), grade=1),
    "none-in-place": Technique(_at_once(direct.none_in_place), grade=1),
    "all-scored": Technique(_at_once(direct.all_scored), grade=1),
    "only-one-left": Technique(_at_once(direct.only_one_left), grade=1),
    "count-colours": Technique(_at_once(direct.count_colours), grade=1),
    "count-exact": Technique(_at_once(direct.count_exact), grade=1),
    "count-misplaced": Technique(_at_once(direct.count_misplaced), grade=2),
    "missing-pegs": Technique(_at_once(direct.missing_pegs), grade=2),
    "compare-rows": Technique(_at_once(direct.compare_rows), grade=2),
    "suppose": Technique(suppose, grade=3),
    "search": Technique(search, grade=None),
}


def simplest_step(position: Position, known: FactBits, provable: FactBits) -> Work[Step | None]:
    """Return the first technique's step, or None once all that is provable is known."""
    if provable & ~known:
        for name, technique in TECHNIQUES.items():
            if step := (yield from technique.find(position, known, provable)):
                return step._replace(technique=name)
    return None
