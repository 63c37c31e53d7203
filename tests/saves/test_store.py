import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker.app.registry import MODES
from codebreaker.app.session import BOARD_CHANGED
from codebreaker.board.views.screen import screen
from codebreaker.rules import format_row
from codebreaker.saves import fields
from codebreaker.saves.format import read_table
from tests.controls import press_any
from tests.support import MemoryStorage, Tab, as_stored, places_in, record, saved

MARK = "codebreaker:bookmark:easy"
EASY = "codebreaker:open:test-easy"
KEYS = [
    EASY,
    *[f"codebreaker:{name}" for name in ("settings", "bookmark:easy", "bookmark:hard", "bests")],
    *[f"codebreaker:{name}" for name in ("open:test-hard", "game:won")],
]


def full_storage():
    won = {"codebreaker:game:won": as_stored(record("hard", ["22134"], "won"))}
    games = {**won, **saved("hard", ["11111"]), **saved("easy", ["1111"], "2...", theme="dark")}
    return Tab(games).storage.items


@given(st.integers(0, 2**16).map(random.Random))
@settings(max_examples=40)
def test_any_sequence_of_actions_survives_saving_and_exporting(chance):
    tab = Tab()
    for _ in range(40):
        if chance.random() < 0.1 and tab.model.table.playing and tab.model.record.mode.has_code:
            tab.win()
        else:
            tab.send(press_any(tab, chance))
        loaded = tab.reloaded().model
        assert loaded[:3] == tab.model[:3]
        assert loaded.storage_news is None
    elsewhere = Tab(at=tab.at, seed=1)
    elsewhere.import_file(tab.wait().export())
    # A hint that was open carries on over there, and adds to its memo.
    here, there = (
        {n: t._replace(memos=()) for n, t in one.kept().items()} for one in (tab, elsewhere)
    )
    assert there == here


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


@st.composite
def spoiled(draw):
    storage, key = full_storage(), draw(st.sampled_from(KEYS))
    text, how = storage[key], draw(st.sampled_from(["replace", "splice", "field", "field"]))
    if how == "field":
        value = json.loads(text)
        places = list(places_in(value))
        parent, name = places[draw(st.integers(0, len(places) - 1))]
        parent[name] = draw(json_values)
        return {**storage, key: json.dumps(value)}
    cut, junk = draw(st.integers(0, len(text))), draw(st.text(st.characters(exclude_categories=())))
    return {**storage, key: junk if how == "replace" else text[:cut] + junk + text[cut + 1 :]}


@given(spoiled())
@settings(max_examples=400)
def test_no_stored_text_can_crash_the_start_or_be_lost(storage):
    tab = Tab(storage)
    for key, text in storage.items():
        # What could be read may be saved again in other words. Nothing else may go.
        is_there = text in tab.storage.items.values()
        assert is_there or (key in tab.storage.items and json.loads(text)["v"] in (1, 2))
    assert "data-board" in screen(tab.type("1", "Enter").do("table hard").model).markup


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize(
    "bad", ["", "null", '{"v":1,"id":', '{"v":1,"seen":3}', '{"v":0}', "[" * 10**5], ids=range(6)
)
def test_damage_is_set_aside_once_and_spoils_nothing_else(key, bad):
    good = full_storage()
    tab = Tab({**good, key: bad})
    assert tab.model.storage_news == ("damaged")
    assert [text for name, text in tab.storage.items.items() if ":aside:" in name] == [bad]
    others = good.keys() - {key, MARK}
    assert all(tab.storage.items[name] == good[name] for name in others)
    assert tab.reloaded().model.storage_news is None


@pytest.mark.parametrize(
    "change",
    [
        {"rows": ["1234", "1111"]},
        {"rows": ["...."]},
        {"rows": ["1237"]},
        {"rules": [4, 6, 10]},
        {"rules": [4, 3, 10, 1]},
        {"code": "ABCD"},
        {"id": "<b>"},
        {"started": -1},
        {"resigned": True},
        {"ended": None},
    ],
)
def test_an_impossible_game_cannot_be_loaded(change):
    with pytest.raises(fields.DamagedError):
        read_table(json.loads(as_stored(record(rows=["1234"]))) | change, MODES)


def test_a_newer_save_is_left_alone():
    tab = Tab({**full_storage(), MARK: '{"v":3}'})
    assert tab.model.storage_news == ("newer")
    assert len(tab.play("1111").do("table hard, table easy").model.game.turns) == 1
    assert tab.storage.items[MARK] == '{"v":3}'
    assert "changes to it are not saved" in tab.shown()


def test_damage_that_cannot_be_copied_is_not_overwritten():
    storage = MemoryStorage({MARK: "x" * 5000})
    storage.quota = 6000
    assert Tab(storage).play("1111").storage.items[MARK] == "x" * 5000


def test_full_storage_is_reported_while_it_lasts_and_catches_up():
    tab = Tab(saved())
    tab.storage.quota = 0
    assert tab.do("place 1").model.unsaved == "storage-full"
    assert "not being saved" in tab.do("validate, place 2").shown()
    tab.win().do("new-game")
    assert "not being saved" in tab.shown()
    assert len(json.loads(tab.export())["games"]) == 1
    tab.storage.quota = None
    assert "not being saved" not in tab.do("open menu").shown()
    tab.do("close, place 3")
    assert tab.reloaded().draft == "3... 2"
    assert len(tab.reloaded().finished()) == 1


def test_a_tab_that_missed_the_news_overwrites_nothing():
    first = Tab(saved())
    second = first.reloaded()
    first.do("set theme=dark").win()
    assert second.do("place 5").model.notice is BOARD_CHANGED
    second.do("set clues=red")
    after = first.reloaded()
    assert after.model.settings.theme == "dark"
    assert after.model.settings.clues == "red"
    assert after.model.game.status == "won"
    assert len(after.finished()) == 1


def test_a_move_in_another_tab_is_noticed_though_no_setting_changed():
    first = Tab(saved())
    second = first.reloaded()
    first.play("1111")
    assert second.do("place 5").model.notice is BOARD_CHANGED


def test_a_setting_from_another_tab_is_kept_though_no_table_changed():
    first = Tab(saved())
    second = first.reloaded()
    first.do("set theme=dark")
    assert second.do("set clues=red").reloaded().model.settings.theme == "dark"


def test_a_bookmark_is_stored_with_a_picture_for_the_loader():
    assert json.loads(saved("easy", ["1111"])[MARK])["picture"]["rows"] == ["1111=1,0"]


def test_the_code_cannot_be_read_at_a_glance():
    scrambled = {json.loads(as_stored(record(identity=f"game-{n}")))["code"] for n in range(20)}
    assert len(scrambled) == 20
    tab = Tab(bookmark="extreme").play("1.....")
    assert format_row(tab.model.game.code) not in "".join(tab.storage.items.values())


def test_erasing_takes_only_what_is_ours():
    tab = Tab({**full_storage(), "theirs": "kept", "codebreaker:aside:x": "old"}).do("erase")
    assert tab.storage.items.keys() == {"theirs", MARK, "codebreaker:settings"}
    assert tab.model.table.untouched is True
    assert tab.model.settings.theme == "system"


@pytest.mark.parametrize("room", range(0, 500, 20))
def test_however_little_room_is_left_a_result_once_stored_stands(room):
    tab = Tab(saved("easy", ["1111"]))
    tab.storage.quota = sum(len(key + text) for key, text in tab.storage.items.items()) + room
    after = tab.do("new-game, give-up").reloaded()
    kept = after.finished()
    assert after.model.table.playing == (not kept)
    assert tab.do("new-game").reloaded().finished()[: len(kept)] == kept


def test_a_choice_from_a_later_build_spoils_no_other_setting():
    model = Tab(saved(theme="dark", clues="stars", table="master")).model
    assert model.settings.theme == "dark"
    assert model.settings.clues == "black"
    assert model.bookmark == "easy"
    assert model.storage_news is None


def test_a_game_of_a_later_builds_mode_is_left_alone():
    storage = saved("easy", ["1234"])
    key = "codebreaker:game:test-easy"
    storage[key] = storage[key].replace('"level"', '"duel"')
    tab = Tab(storage)
    assert tab.model.storage_news == "newer"
    assert tab.storage.items[key] == storage[key]


def test_erasing_leaves_the_board_that_a_reload_would_show():
    tab = Tab(saved("hard", ["11111"])).do("erase")
    assert tab.model.bookmark == "easy"
    assert tab.reloaded().model[:3] == tab.model[:3]


def test_a_key_that_another_tab_removes_during_the_start_is_not_damage():
    storage = MemoryStorage(saved())
    storage.keys = lambda most: ["codebreaker:game:gone"]
    assert Tab(storage).model.storage_news is None
