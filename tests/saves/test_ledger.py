"""With the ledger or without it, the statistics are the same."""

import json
import random

import pytest

from bench.veteran import finished_games
from codebreaker.app.registry import MODES, TABLES
from codebreaker.coach.work import finish
from codebreaker.features.statistics.keeping import sum_up
from codebreaker.saves.ledger import FEWEST_GAMES, catch_up
from codebreaker.saves.safe_storage import Problem
from codebreaker.saves.store import Store
from tests.support import MemoryStorage, Tab, saved, store_on

LEDGER = "codebreaker:ledger"
GAMES = finished_games(1300)
KEYS = list(GAMES)


def summed_up(storage):
    overview = finish(sum_up(store_on(storage)))
    return overview.ids, list(overview.groups.items())


def afresh(storage):
    return summed_up(MemoryStorage(item for item in storage.items.items() if item[0] != LEDGER))


def games_to_read(storage):
    return len(finish(catch_up(store_on(storage)))[1])


def with_a_ledger(keys=KEYS):
    storage = MemoryStorage({key: GAMES[key] for key in keys})
    summed_up(storage)
    assert LEDGER in storage.items
    return storage


def test_only_the_games_since_are_read_and_they_add_up_as_if_all_were():
    storage, chance, kept = with_a_ledger(KEYS[:300]), random.Random(1), 300
    while since := KEYS[kept : kept + chance.choice([1, 7, 150])]:
        storage.items |= {key: GAMES[key] for key in since}
        assert games_to_read(storage) == len(since)
        assert summed_up(storage) == afresh(storage)
        kept += len(since)
    assert games_to_read(storage) == 0
    assert summed_up(storage) == afresh(storage)


def test_an_older_game_that_arrives_takes_its_place_in_the_order():
    storage = with_a_ledger(KEYS[:5] + KEYS[6:])
    storage.items[KEYS[5]] = GAMES[KEYS[5]]
    assert summed_up(storage) == summed_up(MemoryStorage(GAMES))


@pytest.mark.parametrize("key", [KEYS[0], KEYS[-1]], ids=["first", "last"])
@pytest.mark.parametrize("spoilt", ["", "{\n", "\ud800"], ids=["empty", "broken", "not Unicode"])
def test_a_game_that_is_damaged_later_is_set_aside(key, spoilt):
    storage = with_a_ledger()
    storage.items[key] = spoilt
    store = store_on(storage)
    assert len(finish(sum_up(store)).ids) == len(KEYS) - 1
    assert store.storage.problems == [Problem.DAMAGED]
    assert list(store.storage.texts("aside:").values()) == [spoilt]


def test_a_game_that_has_gone_or_changed_is_noticed():
    storage = with_a_ledger()
    del storage.items[KEYS[40]]
    assert summed_up(storage) == afresh(storage)
    storage.items[KEYS[0]] = GAMES[KEYS[0]].replace('"daily"', '"past-daily"')
    assert storage.items[KEYS[0]] != GAMES[KEYS[0]]
    assert summed_up(storage) == afresh(storage)


def test_a_respelt_game_and_a_newer_one_do_not_make_it_start_again():
    storage = MemoryStorage({**GAMES, "codebreaker:game:newer": '{"v":2}'})
    storage.items[KEYS[3]] = json.dumps(json.loads(GAMES[KEYS[3]]), indent=1)
    assert summed_up(storage) == summed_up(MemoryStorage(GAMES))
    store = store_on(storage)
    assert finish(catch_up(store))[1] == []
    assert store.storage.problems == [Problem.NEWER]


def test_a_damaged_ledger_is_not_believed():
    storage = with_a_ledger()
    storage.items[LEDGER] = storage.items[LEDGER].replace('"counts":[', '"counts":[1')
    assert summed_up(storage) == afresh(storage)


def test_the_ledger_of_a_build_with_other_modes_is_not_believed():
    storage = with_a_ledger()
    modes = {name: mode for name, mode in MODES.items() if name != "replay"}
    known = sum('"mode":"replay"' not in text for text in GAMES.values())
    assert len(finish(sum_up(Store(storage, modes, TABLES))).ids) == known < len(KEYS)


def test_it_does_not_outlive_its_games():
    storage = MemoryStorage({LEDGER: with_a_ledger().items[LEDGER]})
    assert (summed_up(storage), storage.items) == (([], []), {})


def test_a_short_history_has_none():
    storage = MemoryStorage({key: GAMES[key] for key in KEYS[: FEWEST_GAMES - 1]})
    summed_up(storage)
    assert LEDGER not in storage.items


def test_it_gives_up_its_room_to_the_game_in_play():
    tab = Tab({**saved(), **with_a_ledger().items})
    tab.storage.quota = sum(len(key + text) for key, text in tab.storage.items.items())
    assert tab.play("1111").model.unsaved is None
    assert len(tab.reloaded().model.game.turns) == 1
    assert LEDGER not in tab.storage.items


def test_an_import_leaves_one_and_an_export_holds_none():
    tab, file = Tab(), Tab({**saved(), **GAMES}).export()
    tab.import_file(file)
    assert games_to_read(tab.storage) == 0
    assert json.loads(tab.export()).keys() == json.loads(file).keys()
