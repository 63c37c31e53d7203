"""Which idea the player's recent games miss most."""

from collections import Counter
from collections.abc import Sequence

from codebreaker.app.model import StoreJob
from codebreaker.coach.choosing.review import reviewing
from codebreaker.coach.summary import summarising
from codebreaker.coach.work import Work
from codebreaker.features.learn import lesson_number
from codebreaker.rules import Rules, Turn
from codebreaker.rules.levels import board_named
from codebreaker.saves.results import Result, read_results
from codebreaker.saves.store import Store
from codebreaker.saves.work import StoreWork

RECENT_GAMES = 5


class MostMissed(StoreJob[int]):
    """Counts the lessons that the reviews of the last few games would offer."""

    def work(self, store: Store) -> StoreWork[int]:
        """Return the commonest lesson, the earliest of equals; 0 if no game needed one."""
        results = yield from read_results(store)
        games = list(filter(_is_worth_reviewing, results))[-RECENT_GAMES:]
        needed: Counter[int] = Counter()
        for result in games:
            if record := store.finished_game(result.id):
                game, must_fit = record.game, record.mode.rows_must_fit
                needed.update((yield from _lessons_for(game.rules, game.turns, must_fit)))
        return max(sorted(needed), key=needed.__getitem__, default=0)


def _is_worth_reviewing(result: Result) -> bool:
    whole_game = result.mode.counted and not result.mode.one_try and result.rows > 1
    # The largest custom boards would keep the coach far too long.
    return whole_game and board_named(result.rules) is not None


def _lessons_for(rules: Rules, turns: Sequence[Turn], must_fit: bool) -> Work[list[int]]:
    reviews = []
    for index in range(len(turns)):
        reviews.append((yield from reviewing(rules, turns, index, must_fit=must_fit)))
    topic = (yield from summarising(rules, turns, reviews)).turning_point.lesson
    return [lesson_number(topic)] if topic else []
