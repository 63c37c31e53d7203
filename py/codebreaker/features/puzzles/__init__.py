"""Puzzles: some rows are already played, and exactly one code fits them.

A puzzle is known by the id of its first answer: "puzzle-41", which that number deals, or
"master-7". The ladder is here because the Play sheet tells how far up the player has come.
"""

from collections.abc import Mapping
from typing import NamedTuple

from codebreaker.app.model import Model, StoreJob
from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record
from codebreaker.saves.results import read_results
from codebreaker.saves.store import Store
from codebreaker.words import Words
from codebreaker.work import StoreWork

PUZZLE = Mode(
    "puzzle", home="puzzle", counted=True, one_try=True, numbered=True, loss_hides_code=True
)
# A puzzle that has had its first answer, while it is tried again.
AGAIN = Mode("puzzle-again", home="puzzle", one_try=True, kept=False, loss_hides_code=True)
# A missed puzzle whose solution the player has asked for.
SHOWN = Mode("puzzle-shown", home="puzzle", one_try=True, kept=False)

BOOKMARK = Bookmark("puzzle", lambda say: say("Puzzle"), PUZZLE)

# The numbers of the first three grades. They are released, and must never change.
# fmt: off
RUNGS = {
    1: (41, 72, 94, 348, 804, 48, 179, 29, 143, 197, 60, 55, 209, 146, 89,
        169, 497, 720, 793, 578, 290, 532, 508, 677, 526, 435, 603, 418, 1538, 1504),
    2: (64, 81, 116, 121, 67, 73, 131, 62, 369, 368, 300, 185, 453, 489, 1641,
        192, 139, 1199, 1801, 753, 1393, 1637, 936, 520, 1639, 1057, 1050, 53, 701, 1716),
    3: (305, 47, 187, 731, 14, 752, 210, 206, 13, 1098, 69, 238, 333, 312, 80,
        402, 11, 191, 610, 1797, 99, 622, 351, 445, 643, 46, 803, 1384, 500, 1370),
}
# fmt: on
MASTER = 4
GRADES = {
    **{grade: tuple([f"puzzle-{number}" for number in RUNGS[grade]]) for grade in RUNGS},
    MASTER: tuple([f"master-{place}" for place in range(1, 31)]),
}
LADDER = tuple([puzzle for puzzles in GRADES.values() for puzzle in puzzles])

# The memo that holds the step on show, from 1, while a solution is open.
SOLUTION_STEP = "solution"


def again_id(puzzle: str) -> str:
    """Name the game in which a puzzle is tried again, or its solution is shown."""
    return f"again-{puzzle.removeprefix('puzzle-')}"


def puzzle_of(record: Record) -> str:
    """Return the puzzle that a game is a try at."""
    name = record.id.removeprefix("again-")
    return name if name in GRADES[MASTER] else f"puzzle-{record.number}"


def grade_name(say: Words, grade: int) -> str:
    """Name a grade, from 1 to 4."""
    return (say("Gentle"), say("Tricky"), say("Fiendish"), say("Master"))[grade - 1]


def rung_title(say: Words, puzzle: str) -> str:
    """Name a puzzle of the ladder by its grade and its place, as in "Tricky 7"."""
    grade = next(grade for grade, puzzles in GRADES.items() if puzzle in puzzles)
    return f"{grade_name(say, grade)} {GRADES[grade].index(puzzle) + 1}"


class Answers(NamedTuple):
    """Whether each first answer on the ladder was right, and the puzzle that was opened last."""

    right: Mapping[str, bool]
    latest: Record | None


class ReadAnswers(StoreJob[Answers]):
    """Reads the first answers from the finished games, so that old and imported ones count."""

    def work(self, store: Store) -> StoreWork[Answers]:
        """Return them."""
        results = yield from read_results(store, "puzzle-")
        results += yield from read_results(store, "master-")
        right = {one.id: one.won for one in results if one.id in LADDER}
        latest = store.table_at(BOOKMARK.name)
        return Answers(right, latest.record if latest else None)


class Climb(NamedTuple):
    """The player's way up the ladder, as sets of puzzles."""

    answered: frozenset[str]
    first_try: frozenset[str]
    solved: frozenset[str]
    latest: Record | None

    @classmethod
    def of(cls, answers: Answers, progress: Mapping[str, int]) -> "Climb":
        """Put the first answers and the later ones together."""
        first_try = frozenset(puzzle for puzzle, right in answers.right.items() if right)
        later = frozenset(puzzle for puzzle in LADDER if progress.get(puzzle))
        return cls(later.union(answers.right), first_try, first_try | later, answers.latest)

    def after(self, puzzle: str) -> str | None:
        """Return the next puzzle with no answer, going round; failing that, the next unsolved."""
        start = LADDER.index(puzzle) + 1 if puzzle in LADDER else 0
        unsolved = [one for one in LADDER[start:] + LADDER[:start] if one not in self.solved]
        return min(unsolved, key=lambda one: one in self.answered, default=None)

    @property
    def up_next(self) -> str | None:
        """The puzzle to offer: the last one opened if it is in play, or else the one after it."""
        puzzle = puzzle_of(self.latest) if self.latest else ""
        in_play = self.latest and self.latest.ended is None and puzzle in LADDER
        return puzzle if in_play else self.after(puzzle)


def climb_of(model: Model) -> Climb | None:
    """Return the player's way up, once `ReadAnswers` has been done."""
    answers = model.answer(ReadAnswers())
    return None if answers is None else Climb.of(answers, model.progress)


def _what_is_next(model: Model, say: Words) -> str:
    if not (climb := climb_of(model)):
        return ""
    puzzle = climb.up_next
    return say("Next: {puzzle}", puzzle=rung_title(say, puzzle)) if puzzle else say("All solved")


def _tally(model: Model) -> tuple[int, int] | None:
    climb = climb_of(model)
    return (len(climb.solved), len(LADDER)) if climb else None


PUZZLES = Entrance(
    Place.PATHS,
    "open",
    "puzzles",
    lambda say: say("Puzzles"),
    icon="puzzle",
    detail=_what_is_next,
    tally=_tally,
    jobs=(ReadAnswers(),),
)


def _has_a_solution(model: Model) -> bool:
    return model.record.ended is not None and model.record.mode in SPEC.modes


def solution_is_open(model: Model) -> bool:
    """Whether a puzzle's solution is on the board."""
    asked_for = bool(model.table.memos and model.table.memo(SOLUTION_STEP))
    return asked_for and _has_a_solution(model) and not model.record.hides_code


SOLUTION = Entrance(
    Place.END,
    "review",
    "",
    lambda say: say("Solution"),
    shown=lambda model: _has_a_solution(model) and not solution_is_open(model),
)

SPEC: Spec = Spec(
    (PUZZLES, SOLUTION),
    (BOOKMARK,),
    (PUZZLE, AGAIN, SHOWN),
    links=("puzzle", "master", "puzzles"),
    watches=solution_is_open,
)
