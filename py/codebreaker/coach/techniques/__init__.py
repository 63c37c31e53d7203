"""The techniques, simplest first. A new one needs a line here and its sentences in `words`."""

from collections.abc import Callable

from codebreaker.coach.marks import Marks
from codebreaker.coach.steps import Step
from codebreaker.coach.techniques import direct
from codebreaker.coach.techniques.limits import Position
from codebreaker.coach.techniques.search import search
from codebreaker.coach.techniques.suppose import suppose
from codebreaker.coach.work import Work

Technique = Callable[[Position, Marks, Marks], Work[Step | None]]
"""Takes a position, the marks known and the marks provable, and finds a step that is new."""


def _at_once(find: Callable[[Position, Marks], Step | None]) -> Technique:
    def technique(position: Position, known: Marks, _provable: Marks) -> Work[Step | None]:
        yield from ()
        return find(position, known)

    return technique


TECHNIQUES: dict[str, Technique] = {
    "nothing-scored": _at_once(direct.nothing_scored),
    "none-in-place": _at_once(direct.none_in_place),
    "all-scored": _at_once(direct.all_scored),
    "only-one-left": _at_once(direct.only_one_left),
    "count-colours": _at_once(direct.count_colours),
    "count-exact": _at_once(direct.count_exact),
    "count-misplaced": _at_once(direct.count_misplaced),
    "missing-pegs": _at_once(direct.missing_pegs),
    "compare-rows": _at_once(direct.compare_rows),
    "suppose": suppose,
    "search": search,
}


def simplest_step(position: Position, known: Marks, provable: Marks) -> Work[Step | None]:
    """Return the first technique's step, or None once all that is provable is known."""
    if provable & ~known:
        for name, technique in TECHNIQUES.items():
            if step := (yield from technique(position, known, provable)):
                return step._replace(technique=name)
    return None
