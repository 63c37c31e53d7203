from codebreaker.app.registry import MODES
from tests.support import DATE, MemoryStorage, Tab, keep_all, record, saved, store_on

ASIDE = "codebreaker:aside:settings:1"


def filled(extra=()):
    """A tab on a full store. Its oldest games are the best and a day's; 40 others follow."""
    storage = MemoryStorage({**saved("easy", ["1111"]), **dict(extra)})

    def keep(one):
        keep_all(store_on(storage), [one])

    keep(record(rows=["1234"], identity="best")._replace(ended=DATE))
    keep(
        record(rows=["1111", "1234"], identity="daily-1")._replace(mode=MODES["daily"], ended=DATE)
    )
    for n in range(10, 50):
        keep(record(rows=["1111", "1234"], identity=f"n{n}")._replace(ended=DATE + n))
    storage.quota = sum(len(key + text) for key, text in storage.items.items())
    return Tab(storage).play("2222")


def ids(tab):
    return {one.id for one in tab.finished()}


def test_the_oldest_quarter_goes_but_not_the_best_or_a_day():
    tab = filled()
    before = ids(tab)
    assert "Make room" in tab.shown()
    assert ids(tab.ask("open make-room")) == before
    assert before - ids(tab.ask("make-room")) == {f"n{n}" for n in range(10, 20)}
    assert tab.reloaded().model.best == 1


def test_what_was_waiting_is_then_saved_and_the_warning_goes():
    tab = filled().ask("open make-room, make-room")
    assert "not being saved" not in tab.shown()
    assert len(tab.reloaded().model.game.turns) == 2


def test_no_game_goes_if_what_was_set_aside_frees_enough():
    tab = filled({ASIDE: "x" * 5000}).ask("make-room")
    assert ASIDE not in tab.storage.items
    assert len(ids(tab)) == 42


def test_a_store_filled_by_another_page_is_left_alone():
    tab = Tab({**saved(), "theirs": "x" * 5000})
    tab.storage.quota = 5000
    assert "Nothing could be deleted" in tab.ask("place 1, make-room").shown()
    assert "theirs" in tab.storage.items


def test_damage_that_had_no_room_is_set_aside_once_there_is_some():
    tab = filled({"codebreaker:bookmark:hard": "x" * 900}).do("table hard").play("11111")
    assert "not being saved" not in tab.ask("make-room").shown()
    assert "x" * 900 in tab.storage.items.values()
    assert len(tab.reloaded().model.game.turns) == 1


def test_blocked_storage_offers_no_room():
    storage = MemoryStorage()
    storage.quota = 0
    shown = Tab(storage).play("1111").shown()
    assert "not being saved" in shown
    assert "Make room" not in shown
