import json

import pytest

from codebreaker.features.your_data.transfer import REFUSALS
from codebreaker.saves.backup import Refusal
from codebreaker.words import words_for
from tests.support import Tab, saved


def veteran():
    return Tab(seed=1).play("1111").win().do("new-game").win().do("new-game").play("2222")


EXPORT = veteran().export()
PRETTY = json.dumps(json.loads(EXPORT), indent=4, sort_keys=True)


@pytest.mark.parametrize(
    "data",
    [
        EXPORT,
        PRETTY.replace("\n", "\r\n").encode("utf-8-sig"),
        PRETTY.encode("utf-16"),
        PRETTY.encode("utf-16-be"),
        PRETTY.replace("    ", "\xa0").encode() + b"\n\n\x1a",
        EXPORT.ljust(10**7),
    ],
    ids=["as written", "Notepad", "UTF-16", "no mark", "pasted", "largest"],
)
def test_a_file_imports_however_it_was_saved_and_never_doubles(data):
    tab = Tab(seed=2)
    assert tab.import_file(data) == "Imported, with 2 more finished games."
    assert "were already here" in tab.import_file(data)
    assert tab.finished() == veteran().finished()
    assert tab.reloaded().model.table == veteran().model.table


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b" \n", "empty"),
        (b'{"games": []}', "foreign"),
        (b'["codebreaker-master"]', "foreign"),
        (b'{"app": "other", "about": "codebreaker-master"}', "foreign"),
        (bytes(range(256)), "foreign"),
        (EXPORT[: len(EXPORT) // 2], "damaged"),
        (EXPORT.replace(b'"1111"', b'"9999"'), "damaged"),
        (EXPORT.replace(b'"easy":', b'"chess":'), "newer"),
        (b'["codebreaker-master",' + b'["]",' * 10**5, "damaged"),
        (EXPORT.replace(b'"v":2', b'"v":3', 1), "newer"),
        (EXPORT.replace(b'"level"', b'"duel"'), "newer"),
        (EXPORT.replace(b'"v":2', b'"v":2026', 1), "newer"),
        (EXPORT.replace(b'"v":2', b'"v":0', 1), "damaged"),
        (EXPORT.ljust(10**7 + 1), "too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_and_changes_nothing(data, reason):
    tab = Tab(saved("easy", ["1111"]))
    assert tab.import_file(data) == REFUSALS[Refusal(f"file-{reason}")].words(words_for("en"))
    assert tab.storage.items == saved("easy", ["1111"])


def test_a_file_that_does_not_fit_changes_nothing():
    tab = Tab(saved())
    tab.storage.quota = len(str(tab.storage.items)) + 250
    assert "blocked or full" in tab.import_file(EXPORT)
    assert tab.storage.items == saved()


def test_a_game_under_way_is_kept_and_the_best_is_merged():
    tab = Tab(saved("easy", ["5555"]))
    assert "2 more finished games" in tab.import_file(EXPORT)
    assert tab.model.table.record.id == "test-easy"
    assert tab.model.best == 1


def test_one_game_on_two_devices_ends_up_at_its_furthest():
    behind, ahead = veteran(), veteran().play("3333")
    behind.import_file(ahead.export())
    ahead.import_file(EXPORT)
    assert len(behind.model.game.turns) == 2
    assert len(ahead.model.game.turns) == 2
    behind.import_file(ahead.win().do("new-game").export())
    assert behind.model.game.status == "won"
    assert len(behind.finished()) == 3


def test_an_import_restores_a_game_that_was_damaged_unnoticed():
    tab = veteran()
    tab.storage.items[f"codebreaker:game:{tab.finished()[0].id}"] = "{"
    assert "1 more finished game" in tab.import_file(EXPORT)
    assert tab.finished() == veteran().finished()


def test_an_import_leaves_todays_code_and_an_unaided_game_as_they_are():
    old = Tab().do("daily").win().do("set count_aid=on").export()
    tab = Tab(saved("easy", ["5555"]), at=5 * 86_400_000).do("daily, table easy")
    before = tab.model.table
    tab.import_file(old)
    assert tab.play("6666").model.record[3:] == before.record[3:]
    assert tab.do("daily").model.table.untouched


def test_help_taken_on_either_device_stays_with_the_game():
    here = Tab(saved("easy", ["1111"]))
    there = Tab(here.storage.items).play("2222")
    here.take_help().import_file(there.export())
    assert len(here.model.game.turns) == 2
    assert here.model.table.record.helped is True
    there.import_file(here.export())
    assert there.model.table.record.helped


def test_a_hinted_puzzle_is_not_made_unaided_by_an_earlier_export():
    tab = Tab().ask("#puzzle=4242")
    earlier = tab.export()
    tab.take_help().import_file(earlier)
    assert tab.win().finished()[0].helped
