"""Which must comes next, and how much of what follows shares its step."""

from collections.abc import Callable, Iterator

from codebreaker.coach.walks import colours, places
from codebreaker.coach.walks.knowledge import Board, Knowledge
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.steps import WalkStep

_Rule = Callable[[Board, Knowledge], Iterator[Reason]]

# Simplest first.
_OF_COLOURS: tuple[_Rule, ...] = (
    colours.by_filling,
    colours.by_one_total,
    colours.by_what_is_missed,
    colours.by_two_totals,
)
_OF_PLACES: tuple[_Rule, ...] = (
    places.by_elimination,
    places.by_one_exact_count,
    places.by_crossing_out,
    places.by_misplaced,
    places.by_two_exact_counts,
    places.by_few_ways,
)
_SHORT = ("exact-full", "exact-needs-all", "try-exact", "try-slot", "last-slot", "last-colour")
"""Arguments whose sentence leaves room for a peg that then has no choice."""


def start(board: Board) -> WalkStep:
    """What stands before the first step: no argument, and no marks."""
    return WalkStep(board, (), Knowledge(), Knowledge(), Knowledge())


def is_finished(step: WalkStep) -> bool:
    """Whether every slot has its peg."""
    return step.after.here.bit_count() >= step.board.pegs


def musts_after(last: WalkStep) -> list[WalkStep]:
    """The next musts; none if it is time for a try, or the row is finished.

    Places wait for the colours, unless they settle a colour or put a peg in its slot.
    """
    if is_finished(last):
        return []
    board, known = last.board, last.after
    undecided = board.open_copies(known)
    is_solved = any(turn.exact == board.pegs for turn in board.played)
    if undecided and not is_solved and (step := _simplest(last, _OF_COLOURS)):
        return [step]
    steps = []
    while step := _simplest(last, _OF_PLACES):
        steps.append(last := step)
        if not undecided or step.after[:3] != known[:3]:
            return steps
    return []


def _simplest(last: WalkStep, rules: tuple[_Rule, ...]) -> WalkStep | None:
    for rule in rules:
        if reasons := list(rule(last.board, last.after)):
            return step_after(last, max(reasons, key=_worth))
    return None


def _worth(reason: Reason) -> int:
    has, lacks, here, not_here = reason.shows
    return 8 * (has.bit_count() + here.bit_count()) + lacks.bit_count() + not_here.bit_count()


def step_after(last: WalkStep, reason: Reason) -> WalkStep:
    """The step that makes this argument next."""
    board, reasons = last.board, [reason]
    known = board.tidied(last.after.plus(reason.shows))
    if reason.kind in _SHORT and not board.open_copies(last.after):
        sequel = max(places.by_elimination(board, known), key=_worth, default=None)
        if sequel:
            reasons.append(sequel)
            known = board.tidied(known.plus(sequel.shows))
    sure = last.sure
    if last.after == sure and not reason.kind.startswith("try-"):
        sure = known
    elif reason.kind == "exact-full" and not reason.cited:
        sure = sure.plus(reason.shows)
    return WalkStep(board, tuple(reasons), last.after, known, sure)
