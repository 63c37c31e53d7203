import pytest

from codebreaker.board import rescue as rescuing
from codebreaker.board.rescue import rescue
from codebreaker.saves import safe_storage
from tests.support import MemoryStorage, Tab, saved

SETTINGS = "codebreaker:settings"
GOOD = {**saved("hard", ["22134"]), **saved("easy", ["1111"], theme="dark")}


@pytest.mark.parametrize("key", GOOD)
def test_only_the_value_that_stops_a_start_is_set_aside(monkeypatch, key):
    parse, poison = safe_storage.parse_json, GOOD[key] + " "
    monkeypatch.setattr(
        safe_storage, "parse_json", lambda text: 1 / 0 if text == poison else parse(text)
    )
    storage = MemoryStorage({**GOOD, key: poison})
    with pytest.raises(ZeroDivisionError):
        Tab(storage)
    rescue(storage)
    assert Tab(storage).model.bookmark == "medium"
    assert [text for name, text in storage.items.items() if ":aside:" in name] == [poison]
    assert all(storage.items[name] == GOOD[name] for name in GOOD.keys() - {key, SETTINGS})


def test_the_settings_survive():
    storage = MemoryStorage(GOOD)
    rescue(storage)
    assert Tab(storage).model.settings.theme == "dark"


def test_a_fault_that_is_not_in_the_data_moves_nothing(monkeypatch):
    monkeypatch.setattr(rescuing, "screen", lambda model: 1 / 0)
    storage = MemoryStorage(GOOD)
    rescue(storage)
    assert storage.items == GOOD
