"""Storage that is full, damaged or shared, below the level of games."""

from codebreaker.saves.fields import versioned
from codebreaker.saves.safe_storage import SafeStorage
from tests.support import MemoryStorage

KEY = "codebreaker:name"


def reader(value):
    return versioned(value)


def set_aside(storage):
    return [text for key, text in storage.items.items() if key.startswith("codebreaker:aside:")]


def test_json_is_stored_without_spaces():
    storage = MemoryStorage()
    SafeStorage(storage).write("name", {"v": 1, "rows": [1, 2]})
    assert storage.items == {KEY: '{"v":1,"rows":[1,2]}'}


def test_only_another_tabs_write_is_a_change():
    storage = MemoryStorage()
    ours, theirs = SafeStorage(storage), SafeStorage(storage)
    ours.write("name", {"v": 1})
    assert ours.changed("name") is False
    assert theirs.changed("name") is True
    theirs.watch("name")
    assert not theirs.changed("name")


def test_what_did_not_fit_is_read_from_memory_until_another_tab_writes():
    storage = MemoryStorage()
    safe = SafeStorage(storage)
    safe.write("name", {"v": 1, "by": "us, earlier"})
    storage.quota = 0
    safe.write("name", {"v": 1, "by": "us"})
    assert safe.read("name", reader)["by"] == "us"
    storage.items[KEY] = '{"v":1,"by":"them"}'
    safe.watch("name")
    assert safe.read("name", reader)["by"] == "them"
    assert safe.obstacle is None


def test_a_newer_value_is_spared_only_while_it_is_there():
    storage = MemoryStorage({KEY: '{"v":999}'})
    safe = SafeStorage(storage)
    safe.read("name", reader)
    storage.remove(KEY)
    safe.watch("name")
    safe.write("name", {"v": 1})
    assert storage.items == {KEY: '{"v":1}'}


def test_setting_damage_aside_is_not_taken_for_another_tabs_write():
    safe = SafeStorage(MemoryStorage({KEY: "{"}))
    assert safe.read("name", reader) is None
    assert safe.changed("name") is False


def test_damaged_texts_that_start_alike_are_each_set_aside_once():
    storage, texts = MemoryStorage(), ["x" * 3000 + end for end in "abc"]
    for text in texts * 2:
        storage.put(KEY, text)
        SafeStorage(storage).read("name", reader)
    assert set_aside(storage) == texts


def test_erasing_also_forgets_what_was_held_in_memory():
    storage = MemoryStorage({KEY: '{"v":999}'})
    safe = SafeStorage(storage)
    safe.read("name", reader)
    safe.write("name", {"v": 1, "age": "old"})
    safe.erase()
    assert safe.has("name") is False
    assert safe.changed("name") is False
    safe.write("name", {"v": 1})
    assert storage.items == {KEY: '{"v":1}'}


def test_a_deletion_waits_for_the_write_before_it():
    storage = MemoryStorage({KEY: '{"v":1}'})
    safe, storage.quota = SafeStorage(storage), 0
    safe.write("moved", {"v": 1})
    safe.write("name", None)
    assert (safe.names(""), list(storage.items)) == (["moved"], [KEY])
    storage.quota = None
    safe.flush()
    assert list(storage.items) == ["codebreaker:moved"]
