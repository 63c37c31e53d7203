import json

import pytest

from codebreaker.saves.safe_storage import Problem
from tests.support import MemoryStorage, Tab, saved

KEY = "codebreaker:progress"


def reach(tab, **counters):
    tab.session.change(lambda model: model.with_progress(counters), tab.moment())
    return tab


def test_progress_survives_a_reload_and_never_falls():
    tab = reach(reach(Tab(), a=3), a=1, b=2)
    assert tab.reloaded().model.progress == {"a": 3, "b": 2}


def test_nothing_is_stored_until_there_is_progress():
    assert KEY not in Tab().play("1234").storage.items


def test_two_tabs_lose_none_of_each_others_progress():
    storage = MemoryStorage(saved())
    one, other = Tab(storage), Tab(storage)
    reach(one, a=2, b=1)
    assert reach(other, a=1, c=1).model.progress == {"a": 2, "b": 1, "c": 1}
    one.session.refresh(one.moment())
    assert one.model.progress == other.model.progress


def test_an_import_takes_the_higher_of_each_counter():
    file = reach(Tab(), a=2, b=1).export()
    tab = reach(Tab(seed=1), a=1, b=3, c=1)
    tab.import_file(file)
    assert tab.reloaded().model.progress == {"a": 2, "b": 3, "c": 1}


def test_a_file_with_damaged_progress_is_refused():
    file = reach(Tab(), a=2).export().replace(b'"a":2', b'"a":"2"')
    assert "damaged" in Tab(seed=1).import_file(file)


def test_erased_progress_does_not_come_back_from_another_tab():
    one = reach(Tab(saved()), a=1)
    other = Tab(one.storage)
    one.press("erase")
    assert one.model.progress == {}
    assert reach(other, b=1).reloaded().model.progress == {"b": 1}


@pytest.mark.parametrize("counters", [[], {"a": -1}, {"a": True}, {"<b>": 1}, {"a": 2**31}])
def test_damaged_progress_is_set_aside_and_spoils_no_game(counters):
    text = json.dumps({"v": 1, "counters": counters})
    tab = Tab({**saved(rows=["1235"]), KEY: text})
    assert tab.model.storage_news is Problem.DAMAGED
    assert len(tab.model.game.turns) == 1
    assert text in reach(tab, a=1).storage.items.values()
    assert tab.reloaded().model.progress == {"a": 1}


def test_newer_progress_is_left_alone():
    text = '{"v":3,"counters":{"a":5}}'
    tab = reach(Tab({**saved(), KEY: text}), b=1)
    assert tab.model.progress == {"b": 1}
    assert tab.storage.items[KEY] == text


def test_progress_made_while_storage_is_full_is_saved_once_there_is_room():
    tab = Tab(saved())
    tab.storage.quota = 0
    assert reach(tab, a=1).model.unsaved is Problem.FULL
    tab.storage.quota = None
    assert tab.do("place 1").reloaded().model.progress == {"a": 1}
