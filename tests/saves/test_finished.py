"""Finished games: reading them in brief, the best of them, and how few a start reads."""

import json

import pytest

from bench.veteran import finished_games, history
from codebreaker.rules import Status
from codebreaker.saves.bests import best_name, read_bests
from codebreaker.saves.results import read_results
from codebreaker.work import finish
from tests.support import MemoryStorage, Tab, keep_all, record, store_on


def won(identity, rows=1):
    return record(rows=["1111"] * (rows - 1) + ["1234"], identity=identity)


def storage_with(*records):
    storage = MemoryStorage()
    keep_all(store_on(storage), records)
    return storage


def ids_in(store):
    return [result.id for result in finish(read_results(store))]


def test_a_result_says_what_a_replay_would():
    results = finish(read_results(store_on(MemoryStorage(finished_games(300)))))
    games = sorted(history(300), key=lambda one: (one.ended, one.started, one.id))
    assert [tuple(result)[2:] for result in results] == [
        (
            one.id,
            one.mode,
            one.game.rules,
            one.game.code,
            len(one.game.turns),
            one.game.status is Status.WON,
            one.helped,
            bool(one.rivals),
        )
        for one in games
    ]


@pytest.mark.parametrize("change", [{"rows": 3}, {"code": "A"}, {"rules": [1]}, {"ended": None}])
def test_a_damaged_result_is_set_aside(change):
    storage = storage_with(won("a"), won("b"))
    key = "codebreaker:game:a"
    storage.items[key] = text = json.dumps(json.loads(storage.items[key]) | change)
    assert ids_in(store_on(storage)) == ["b"]
    assert [one for name, one in storage.items.items() if ":aside:" in name] == [text]


def test_a_game_may_go_while_the_others_are_being_read():
    storage = storage_with(won("a"), won("b"), won("c"))
    reading = read_results(store_on(storage))
    next(reading)
    storage.remove("codebreaker:game:b")
    assert [result.id for result in finish(reading)] == ["a", "c"]


def test_a_game_that_waits_for_room_is_among_the_results():
    storage = storage_with(won("a"))
    store, storage.quota = store_on(storage), 0
    keep_all(store, [won("b")])
    assert ids_in(store) == ["a", "b"]


def test_each_best_is_the_shortest_unaided_win_of_its_mode_and_size():
    rows = {}
    for one in history(300):
        if one.mode.has_best and not one.helped and one.game.status is Status.WON:
            rows.setdefault(best_name(one.mode, one.game.rules), []).append(len(one.game.turns))
    assert len(rows) > 10
    bests = read_bests(store_on(MemoryStorage(finished_games(300))))
    assert bests == {name: min(counts) for name, counts in rows.items()}


def test_a_start_reads_few_games_once_the_bests_are_known():
    storage, read = Tab(finished_games(300)).storage, set()
    storage.get = lambda key: read.add(key) or storage.items.get(key)
    assert Tab(storage).model.best
    assert len([key for key in read if ":game:" in key]) < 10


def test_a_start_checks_five_finished_games_and_the_rest_are_checked_when_read():
    store = store_on(MemoryStorage({f"codebreaker:game:{n}": "{" for n in range(8)}))
    store.check_some()
    assert len(store.storage.names("aside:")) == 5
    assert ids_in(store) == []
    assert len(store.storage.names("aside:")) == 8
