"""The quick ways of reading games, held to the slow ones on a history of every kind of game."""

import random

from bench.veteran import finished_games, history
from codebreaker.app.registry import MODES
from codebreaker.rules import Status
from codebreaker.saves.results import glance, result_of
from codebreaker.saves.scrambling import LANE, unscramble, unscramble_all
from tests.support import MemoryStorage, record, store_on


def test_no_game_needs_a_replay_even_with_a_rival_a_grade_or_no_row():
    games = [*history(500), record().resigned(1)]
    assert any(one.rival for one in games)
    assert any(one.grade for one in games)
    results = list(map(result_of, games))
    assert glance([one.text for one in results], MODES) == results


def test_many_codes_at_once_are_each_ones_own():
    chance = random.Random(1)
    keys = [f"{chance.getrandbits(64):x}" for _ in range(500)]
    codes = ["".join(chance.choices("abmyz", k=chance.randint(1, LANE))) for _ in keys]
    pegs = unscramble_all(codes, keys)
    for index, (code, key) in enumerate(zip(codes, keys, strict=True)):
        assert tuple(pegs[index * LANE :][: len(code)]) == unscramble(code, key)


def test_each_best_is_the_shortest_of_the_replayed_wins():
    store, rows = store_on(MemoryStorage(finished_games(500))), {}
    for one in history(500):
        if one.can_be_best and one.game.status is Status.WON:
            rows.setdefault((one.mode, one.game.rules), []).append(len(one.game.turns))
    assert len(rows) > 10
    assert {kind: store.fewest_rows(*kind) for kind in rows} == {
        kind: min(counts) for kind, counts in rows.items()
    }
