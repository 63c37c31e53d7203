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
    colours.by_second_copies,
    colours.by_missed_second_copies,
)
_OF_PLACES: tuple[_Rule, ...] = (
    places.by_elimination,
    places.by_one_exact_count,
    places.by_crossing_out,
    places.by_misplaced,
    places.by_two_exact_counts,
    places.by_few_ways,
    places.by_lack_of_room,
)
_SHORT = ("exact-full", "exact-needs-all", "try-exact", "try-slot", "last-slot", "last-colour")
"""Arguments whose sentence may leave room for a peg that then has no choice."""
_FEW_PEGS = 4


def start(board: Board) -> WalkStep:
    """What stands before the first step: no argument, and no marks."""
    return WalkStep(board, (), Knowledge(), Knowledge(), Knowledge())


def is_finished(step: WalkStep) -> bool:
    """Whether every slot has its peg."""
    return step.after.here.bit_count() >= step.board.pegs


def musts_after(last: WalkStep) -> list[WalkStep]:
    """The next musts; none if it is time for a try, or the row is finished.

    Places wait for the colours, and an argument from lack of room is spared, unless they lead to
    a colour being settled or a peg being placed.
    """
    if is_finished(last):
        return []
    board, known = last.board, last.after
    undecided = board.open_copies(known)
    is_solved = any(turn.exact == board.pegs for turn in board.played)
    if undecided and not is_solved and (step := _simplest(last, _OF_COLOURS)):
        return [step]
    steps: list[WalkStep] = []
    while step := _simplest(last, _OF_PLACES):
        steps.append(last := step)
        is_plain = not undecided and steps[0].reasons[0].kind not in ("no-room", "no-peg")
        if is_plain or step.after._replace(not_here=known.not_here) != known:
            return steps
    return []


def _simplest(last: WalkStep, rules: tuple[_Rule, ...]) -> WalkStep | None:
    for rule in rules:
        if reasons := list(rule(last.board, last.after)):
            return step_after(last, _trimmed(last.board, max(reasons, key=_worth)))
    return None


def _trimmed(board: Board, reason: Reason) -> Reason:
    """An argument that settles many pegs says only what is in; the rest can make the next step."""
    has, lacks, here, not_here = reason.shows
    closed = sum(bool(lacks & colour) for colour in board.colours)
    # A place takes twice the words of a colour.
    named = has.bit_count() + closed + 2 * (here | not_here).bit_count()
    if has | here and (named >= _FEW_PEGS or reason.kind in ("neither", "misplaced-full")):
        return reason._replace(shows=Knowledge(has=has, here=here))
    return reason


def _worth(reason: Reason) -> int:
    has, lacks, here, not_here = reason.shows
    return 8 * (has.bit_count() + here.bit_count()) + lacks.bit_count() + not_here.bit_count()


def step_after(last: WalkStep, reason: Reason) -> WalkStep:
    """The step that makes this argument next."""
    board, reasons = last.board, [reason]
    known = board.tidied(last.after.plus(reason.shows))
    named = reason.cited.bit_count() + reason.shows.here.bit_count()
    if reason.kind in _SHORT and named <= _FEW_PEGS and not board.open_copies(last.after):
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
