"""When each slip is due, and the stage of the fresh positions.

All of it is kept in counters that only rise. Each has a day or a number of attempts in its high
digits, so of two devices' copies the later one wins.
"""

from typing import NamedTuple

from codebreaker.rules.verdicts import Credit
from codebreaker.saves.progress import LONGEST_NAME, Progress
from codebreaker.words import Words

FROM_A_GAME, A_DAY = 2, 5
# Each is a level, and the rows that are given.
STAGES = (
    *[("easy", rows) for rows in (2, 3)],
    *[("medium", rows) for rows in (2, 3, 4)],
    *[("hard", rows) for rows in (4, 5)],
    *[("extreme", rows) for rows in (4, 5, 6)],
)
_SLIP, _TODAY, _POINTS, _BEST = "slip-", "practice-day", "practice-points", "practice-best"
_BASE = 100
_LEARNT = 10**9
_DAYS_AFTER_A_MISS, _DAYS_AFTER_A_SUCCESS = 2, 4
_POINTS_A_STAGE = 2
# Every start reads the counters, so they must not pile up for a player who never practises.
_MOST_IN_HAND = 60


class Slip(NamedTuple):
    """A row, from 1, of a finished game."""

    game: str
    row: int

    @classmethod
    def named(cls, name: str) -> "Slip":
        """Read "<game>-<row>". Any other text gives a slip that no game has."""
        game, _, row = name.removeprefix(_SLIP).rpartition("-")
        return cls(game, int(row) if row.isdecimal() and len(row) < 3 else 0)

    @property
    def counter(self) -> str:
        """The name of the counter that holds its day, and its successes at the first try."""
        return f"{_SLIP}{self.game}-{self.row}"


def _in_hand(progress: Progress) -> dict[str, int]:
    return {name: n for name, n in progress.items() if name.startswith(_SLIP) and n < _LEARNT}


def _slips_in(game: str, credit: Credit) -> list[Slip]:
    slips = [Slip(game, row) for row in credit.to_learn_from[:FROM_A_GAME]]
    return [slip for slip in slips if len(slip.counter) <= LONGEST_NAME]


def can_take(progress: Progress, game: str, credit: Credit) -> bool:
    """Whether a game has rows for practice that have not been taken, and there is room."""
    slips = _slips_in(game, credit)
    is_new = bool(slips) and not any(slip.counter in progress for slip in slips)
    return is_new and len(_in_hand(progress)) < _MOST_IN_HAND


def taken(game: str, credit: Credit, day: int) -> Progress:
    """Return the counters that make a game's rows due on the day after it."""
    return {slip.counter: (day + 1) * _BASE for slip in _slips_in(game, credit)}


def done_today(progress: Progress, today: int) -> int:
    """Return how many slips have been tried today."""
    day, count = divmod(progress.get(_TODAY, 0), _BASE)
    return count if day == today else 0


def waiting(progress: Progress, today: int) -> list[Slip]:
    """Return what is left of today's five. The latest come first, so old ones block nothing."""
    due = [(-(n // _BASE), name) for name, n in _in_hand(progress).items() if n // _BASE <= today]
    room = max(0, A_DAY - done_today(progress, today))
    return [Slip.named(name) for _, name in sorted(due)[:room]]


def after_slip(progress: Progress, slip: Slip, today: int, *, right: bool) -> Progress:
    """Return the counters after a first try. One that was not due changes nothing."""
    day, successes = divmod(progress.get(slip.counter, _LEARNT), _BASE)
    if day > today:
        return {}
    gap = _DAYS_AFTER_A_SUCCESS if right else _DAYS_AFTER_A_MISS
    value = _LEARNT if right and successes else (today + gap) * _BASE + successes + right
    return {slip.counter: value, _TODAY: today * _BASE + done_today(progress, today) + 1}


def dropped(slip: Slip) -> Progress:
    """Return the counter that ends a slip's returns."""
    return {slip.counter: _LEARNT}


def days_until(progress: Progress, slip: Slip, today: int) -> int | None:
    """Return in how many days a slip is due, or None if it will not come back."""
    value = progress.get(slip.counter, _LEARNT)
    return None if value >= _LEARNT else max(0, value // _BASE - today)


def stage_of(progress: Progress) -> int:
    """Return the stage of the next fresh position, from 1."""
    return min(progress.get(_POINTS, 0) % _BASE // _POINTS_A_STAGE + 1, len(STAGES))


def after_fresh(progress: Progress, *, right: bool) -> Progress:
    """Return the counters after a first try, which wins a point or loses one."""
    attempts, points = divmod(progress.get(_POINTS, 0), _BASE)
    points = min(max(points + (1 if right else -1), 0), len(STAGES) * _POINTS_A_STAGE - 1)
    after = {_POINTS: (attempts + 1) * _BASE + points}
    return {**after, _BEST: stage_of(after)}


def stage_in_words(say: Words, progress: Progress) -> str:
    """Give the stage reached, and the best."""
    stage = stage_of(progress)
    best = min(max(stage, progress.get(_BEST, 0)), len(STAGES))
    return say("Stage {n} of {total} · best: {best}", n=stage, total=len(STAGES), best=best)
