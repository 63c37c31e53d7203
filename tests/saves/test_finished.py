"""Finished games: one result each, the best of them, and how few are read."""

from codebreaker.app.registry import MODES
from codebreaker.coach.work import finish
from codebreaker.rules import LEVELS
from codebreaker.saves.arrivals import find_arrivals
from codebreaker.saves.results import result_of
from tests.support import MemoryStorage, keep_all, record, store_on


def won(identity, rows=1):
    return record(rows=["1111"] * (rows - 1) + ["1234"], identity=identity)


def storage_with(*records):
    storage = MemoryStorage()
    keep_all(store_on(storage), records)
    return storage


def test_a_games_first_ending_stands():
    store = store_on(storage_with(won("game", 3)))
    store.keep(won("game", 2))
    assert finish(find_arrivals(store, [result_of(won("game", 1))])) == []
    assert list(store.finished()) == [won("game", 3)]
    assert store.storage.problems == []


def test_a_games_first_ending_stands_even_if_it_did_not_fit():
    storage = MemoryStorage()
    storage.quota = 0
    store = store_on(storage)
    store.keep(won("game", 3))
    store.keep(won("game", 2))
    assert list(store.finished()) == [won("game", 3)]


def test_the_best_is_the_shortest_unaided_win_with_the_same_rules():
    storage = storage_with(
        won("a", 4),
        won("b", 3),
        won("helped")._replace(helped=True),
        won("replayed")._replace(mode=MODES["replay"]),
        record("medium", ["12345"]),
        record("hard", ["11111"] * 12),
    )
    bests = [store_on(storage).fewest_rows(MODES["level"], rules) for rules in LEVELS.values()]
    assert bests == [3, 1, None, None]


def test_finding_the_best_replays_no_game_that_was_helped_or_given_up():
    given_up = record(rows=["1111"], identity="given-up")
    storage = storage_with(
        won("best", 2),
        won("helped")._replace(helped=True),
        given_up._replace(game=given_up.game.resign(), ended=given_up.started),
    )
    # Replaying either would now find damage.
    for key in ("codebreaker:game:helped", "codebreaker:game:given-up"):
        storage.items[key] = storage.items[key].replace('"code"', '"lost"')
    store = store_on(storage)
    assert store.fewest_rows(MODES["level"], LEVELS["easy"]) == 2
    assert store.storage.problems == []


def test_a_start_checks_five_finished_games_and_the_rest_are_checked_when_read():
    storage = MemoryStorage({f"codebreaker:game:{n}": "{" for n in range(8)})
    store = store_on(storage)
    store.check_some()
    assert len(store.storage.texts("aside:")) == 5
    assert list(store.finished()) == []
    assert len(store.storage.texts("aside:")) == 8


def test_a_start_does_not_visit_every_key():
    others = {f"other-{n}": "" for n in range(1000)}
    store = store_on(MemoryStorage({**others, "codebreaker:game:far": "{"}))
    store.check_some()
    assert store.storage.problems == []
