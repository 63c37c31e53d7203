"""Puzzles: some rows are already played, and exactly one code fits them.

The ladder's numbers are here because the Play sheet tells how far up the player has come.
"""

from collections.abc import Mapping
from typing import NamedTuple

from codebreaker.app.model import Model, StoreJob
from codebreaker.app.spec import Bookmark, Entrance, Place, Spec
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record, number_in
from codebreaker.saves.results import read_results
from codebreaker.saves.store import Store
from codebreaker.saves.work import StoreWork
from codebreaker.words import Words

PUZZLE = Mode(
    "puzzle", home="puzzle", counted=True, one_try=True, numbered=True, loss_hides_code=True
)
# A puzzle that has had its first answer, while it is tried again.
AGAIN = Mode("puzzle-again", home="puzzle", one_try=True, kept=False, loss_hides_code=True)
# A missed puzzle whose solution the player has asked for.
SHOWN = Mode("puzzle-shown", home="puzzle", one_try=True, kept=False)

BOOKMARK = Bookmark("puzzle", lambda say: say("Puzzle"), PUZZLE)

# The ladder, by grade. Picked by bench/ladder.py. They are released, and must never change.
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
LADDER = (*RUNGS[1], *RUNGS[2], *RUNGS[3])


def puzzle_id(number: int) -> str:
    """Name a puzzle's record, and the counter that says it was solved at a later try."""
    return f"puzzle-{number}"


def again_id(number: int) -> str:
    """Name the game in which a puzzle is tried again, or its solution is shown."""
    return f"again-{number}"


def grade_name(say: Words, grade: int) -> str:
    """Name a grade, from 1 to 3."""
    return (say("Gentle"), say("Tricky"), say("Fiendish"))[grade - 1]


def rung_title(say: Words, number: int) -> str:
    """Name a puzzle of the ladder by its grade and its place, as in "Tricky 7"."""
    grade = next(grade for grade, numbers in RUNGS.items() if number in numbers)
    return f"{grade_name(say, grade)} {RUNGS[grade].index(number) + 1}"


class Answers(NamedTuple):
    """Whether each first answer on the ladder was right, and the puzzle that was opened last."""

    right: Mapping[int, bool]
    latest: Record | None


class ReadAnswers(StoreJob[Answers]):
    """Reads the first answers from the finished games, so that old and imported ones count."""

    def work(self, store: Store) -> StoreWork[Answers]:
        """Return them."""
        results = yield from read_results(store, "puzzle-")
        right = {number_in(one.id): one.won for one in results if number_in(one.id) in LADDER}
        latest = store.table_at(BOOKMARK.name)
        return Answers(right, latest.record if latest else None)


class Climb(NamedTuple):
    """The player's way up the ladder, as sets of puzzle numbers."""

    answered: frozenset[int]
    first_try: frozenset[int]
    solved: frozenset[int]
    latest: Record | None

    @classmethod
    def of(cls, answers: Answers, progress: Mapping[str, int]) -> "Climb":
        """Put the first answers and the later ones together."""
        first_try = frozenset(number for number, right in answers.right.items() if right)
        later = frozenset(number for number in LADDER if progress.get(puzzle_id(number)))
        return cls(later.union(answers.right), first_try, first_try | later, answers.latest)

    def after(self, number: int) -> int | None:
        """Return the next puzzle with no answer, going round; failing that, the next unsolved."""
        start = LADDER.index(number) + 1 if number in LADDER else 0
        unsolved = [one for one in LADDER[start:] + LADDER[:start] if one not in self.solved]
        return min(unsolved, key=lambda one: one in self.answered, default=None)

    @property
    def up_next(self) -> int | None:
        """The puzzle to offer: the last one opened if it is in play, or else the one after it."""
        number = self.latest.number if self.latest else 0
        in_play = self.latest and self.latest.ended is None and number in LADDER
        return number if in_play else self.after(number)


def climb_of(model: Model) -> Climb | None:
    """Return the player's way up, once `ReadAnswers` has been done."""
    answers = model.answer(ReadAnswers())
    return None if answers is None else Climb.of(answers, model.progress)


def _what_is_next(model: Model, say: Words) -> str:
    if not (climb := climb_of(model)):
        return ""
    number = climb.up_next
    return say("Next: {puzzle}", puzzle=rung_title(say, number)) if number else say("All solved")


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

TRY_AGAIN = Entrance(Place.ELSEWHERE, "puzzle-again", "", lambda say: say("Try again"))

SPEC = Spec((PUZZLES, TRY_AGAIN), (BOOKMARK,), (PUZZLE, AGAIN, SHOWN), links=("puzzle", "puzzles"))
