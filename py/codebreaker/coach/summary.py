"""A finished game as one lesson: where it turned, how many rows fitted, and any luck."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from codebreaker.coach.checking import check_row
from codebreaker.coach.choosing.review import RowReview
from codebreaker.coach.codes import checked_turns, fitting
from codebreaker.coach.reasoning.hints import holds, key_of, next_hint
from codebreaker.coach.reasoning.ideas import Topic
from codebreaker.coach.work import Work
from codebreaker.rules import Rules, Turn

# In hundredths of a row.
_COSTLY, _LUCKY, _UNLUCKY = 15, 70, -40
_NEAR_MISS = 3
_FACTS_TO_HAND = 4


class TurningPoint(NamedTuple):
    """The position to replay: the first `turn` turns, which left so many `codes`."""

    kind: Literal[
        "did-not-fit",  # the costliest row could not have been the code
        "weak-choice",  # the costliest row fitted, but told little
        "unfinished",  # no row was costly, and the code was not found
        "breakthrough",  # no row was costly, and this one narrowed the game most
    ]
    turn: int
    codes: int
    lesson: Topic | None
    """None after a breakthrough, which leaves nothing to practise."""


class Luck(NamedTuple):
    """The turn whose clue changed the game by chance."""

    kind: Literal["lucky-guess", "lucky-clue", "unlucky-clue", "near-miss"]
    turn: int


class GameSummary(NamedTuple):
    """What a review opens with. Of the player's own `rows`, so many `fitted`."""

    turning_point: TurningPoint
    rows: int
    fitted: int
    probes: int
    luck: Luck | None


def summarising(
    rules: Rules,
    turns: Iterable[Turn],
    reviews: Sequence[RowReview],
    *,
    given: int = 0,
    adversary: bool = False,
) -> Work[GameSummary]:
    """Sum up a game from the review of each turn. The first `given` were not the player's."""
    turns = checked_turns(rules, turns)
    own = dict(list(enumerate(reviews))[given:])
    return GameSummary(
        turning_point=(yield from _turning_point(rules, turns, own)),
        rows=len(own),
        fitted=sum(review.fits for review in own.values()),
        probes=sum(review.verdict == "probe" for review in own.values()),
        luck=None if adversary else _luck(rules, own),
    )


def _turning_point(
    rules: Rules, turns: Sequence[Turn], own: dict[int, RowReview]
) -> Work[TurningPoint]:
    poor = [
        turn
        for turn, review in own.items()
        if review.verdict in ("weak", "wasted") and review.loss >= _COSTLY
    ]
    if poor:
        turn = max(poor, key=lambda turn: own[turn].loss)
        if own[turn].fits:
            return TurningPoint("weak-choice", turn, own[turn].before, "choose-a-row")
        lesson = yield from _lesson_missed(rules, turns, turn)
        return TurningPoint("did-not-fit", turn, own[turn].before, lesson)
    if not any(review.verdict == "cracked" for review in own.values()):
        # A game that ran out of rows is replayed from before its last, so that a row is left.
        turn = min(len(turns), rules.rows - 1)
        codes = yield from fitting(rules, turns[:turn])
        lesson = "try-and-follow" if turn == len(turns) else "choose-a-row"
        return TurningPoint("unfinished", turn, codes.count, lesson)
    # An opening row takes no reasoning, so it is the breakthrough only if it won.
    turn = max(own, key=lambda turn: (turn > 0, own[turn].before / own[turn].after))
    return TurningPoint("breakthrough", turn, own[turn].before, None)


def _lesson_missed(rules: Rules, turns: Sequence[Turn], turn: int) -> Work[Topic]:
    """Name the lesson of an early hint that the row went against; failing that, testing a row."""
    before, row = turns[:turn], turns[turn].row
    if None in row or not check_row(rules, before, row).failing:
        return "choose-a-row"
    told: list[str] = []
    while len(told) < _FACTS_TO_HAND:
        hint = yield from next_hint(rules, before, told=told)
        if hint is None:
            break
        if not holds(hint, row):
            return hint.idea.lesson
        told.append(key_of(hint))
    return "test-a-row"


def _luck(rules: Rules, own: dict[int, RowReview]) -> Luck | None:
    last = own.get(rules.rows - 1)
    if last and last.fits and last.verdict != "cracked" and last.before <= _NEAR_MISS:
        return Luck("near-miss", rules.rows - 1)
    mattered = [turn for turn, review in own.items() if not _UNLUCKY < review.windfall < _LUCKY]
    if not mattered:
        return None
    turn = max(mattered, key=lambda turn: abs(own[turn].windfall))
    review = own[turn]
    if review.verdict == "cracked":
        return Luck("lucky-guess", turn)
    if review.after < review.usual and review.windfall > 0:
        return Luck("lucky-clue", turn)
    return Luck("unlucky-clue", turn) if review.after > review.usual else None
