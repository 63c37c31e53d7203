"""What version 1 stored and exported after play in every mode, in a real build, opens whole."""

import json
from pathlib import Path

import pytest

from codebreaker.rules import format_row
from codebreaker.saves.challenge_links import rivals_of
from tests.support import MemoryStorage, Tab

SAMPLES = Path(__file__).with_name("samples")
STORAGE = json.loads((SAMPLES / "storage-v1-every-mode.json").read_bytes())
EXPORT = (SAMPLES / "export-v1-every-mode.json").read_bytes()
WRITTEN = json.loads(EXPORT)
NEXT_DAY = 90_000_000
# Version 1 made each of these links a game of its own.
REPLY = "#challenge=2-46a1-frhk-wu-n426f-ab1cd455d0d95750-fe459ec4"
ANA = "#challenge=2-46a1-yzlm-wujksx-n416e61-0123456789abcdef-18e4384d"
CY = "#challenge=2-46a1-yzlm-wh-n4379-0123456789abcdef-66eafe7a"
ON_A_DAY_WON = "#challenge=2-58c1-frido-wunyrrz-n416e61-daily-1111-ca0d1089"
ON_TODAY = "#challenge=2-58c1-aopaj-wu-n426f-daily-1112-34056687"


def from_storage(storage=STORAGE):
    return Tab(storage, at=NEXT_DAY)


def from_export():
    tab = Tab(at=NEXT_DAY)
    assert tab.import_file(EXPORT).startswith("Imported")
    return tab


both_ways = pytest.mark.parametrize("load", [from_storage, from_export])


def rows_of(table):
    return [format_row(turn.row) for turn in table.record.game.turns]


def changed(name, storage=STORAGE, **fields):
    """Return the storage with some fields of one of its games changed."""
    value = json.loads(storage[key := f"codebreaker:{name}"])
    value.get("game", value).update(fields)
    return {**storage, key: json.dumps(value)}


def test_the_sample_has_every_mode_that_can_be_stored_beside_the_others():
    games = [*WRITTEN["games"], *[table["game"] for table in WRITTEN["tables"].values()]]
    assert {game["mode"] for game in games} == {
        *("level", "daily", "past-daily", "puzzle", "puzzle-again", "challenge", "compose"),
        *("helper", "replay", "devious", "devious-replay", "strict", "strict-replay", "lesson"),
    }


@both_ways
def test_every_game_is_there_once_with_the_progress_and_the_bests(load):
    tab = load()
    games = tab.kept()
    for old in WRITTEN["games"]:
        assert "rival" in old or rows_of(games[old["id"]]) == old["rows"]
    # Three of the four links join another game, and the two of one group become one.
    assert len(tab.finished()) == len(WRITTEN["games"]) - 3
    assert tab.model.progress == WRITTEN["progress"]["counters"]
    assert tab.model.settings.name == "Eva"
    assert tab.model.bests == {"level-4-6-10-1": 2, "strict-4-6-10-1": 1}
    assert tab.model.storage_news is None
    assert [key for key in tab.storage.items if ":table:" in key] == []


@both_ways
@pytest.mark.parametrize("name", WRITTEN["tables"])
def test_a_tables_address_leads_to_its_game_with_its_draft_and_notes(load, name):
    old, table = WRITTEN["tables"][name], load().follow(f"#level={name}").model.table
    assert rows_of(table) == old["game"]["rows"]
    assert table.record.helped == old["game"]["helped"]
    assert f"{format_row(table.draft.row)}@{table.draft.selected + 1}" == old["draft"]
    assert len(table.undo) == len(old["undo"])
    # The coach passes over a hint that an earlier release left open.
    assert dict(table.memos).keys() >= old.get("memos", {}).keys() - {"hint"}
    notes = [f"{slots} {least}-{most}" for slots, least, most in table.notebook]
    assert notes == old["notebook"] or table.record.id == "daily-1112"


@both_ways
@pytest.mark.parametrize(
    ("link", "mode", "status", "rows", "rivals"),
    [
        (REPLY, "level", "won", "1122 5421", {"Bo"}),
        (ANA, "challenge", "won", "1111 1234", {"Ana", "Cy"}),
        (CY, "challenge", "won", "1111 1234", {"Ana", "Cy"}),
        # Its challenge was given up, unasked, after the day had been won.
        (ON_A_DAY_WON, "daily", "won", "11111 67854", {"Ana"}),
        (ON_TODAY, "daily", "playing", "22222", {"Bo"}),
    ],
)
def test_a_link_leads_to_the_one_game_of_its_code(load, link, mode, status, rows, rivals):
    tab = load()
    before = tab.kept()
    table = tab.follow(link).model.table
    assert tab.kept().keys() == before.keys()
    record = before[table.record.id].record
    assert (record.mode.name, record.game.status, rows_of(table)) == (mode, status, rows.split())
    assert {rival.name for rival in rivals_of(record)} == rivals


@both_ways
def test_a_day_has_the_notes_of_both_its_copies(load):
    notebook = load().follow("#daily").model.table.notebook
    assert [colour for colour, entry in enumerate(notebook, 1) if not entry.most] == [1, 8]


@pytest.mark.parametrize(
    ("day", "challenge", "kept"),
    [
        ("22222", "33333 44444", "33333 44444"),
        ("22222 55555", "33333", "22222 55555"),
        ("22222 55555", "41865", "41865"),
    ],
)
def test_where_a_day_and_its_challenge_disagree_the_win_or_the_longer_stays(day, challenge, kept):
    ended = 1_800_090_000 if "41865" in challenge else None
    storage = changed("table:challenge", rows=challenge.split(), ended=ended)
    table = from_storage(changed("table:daily", storage, rows=day.split())).kept()["daily-1112"]
    assert (rows_of(table), table.record.mode.name) == (kept.split(), "daily")


def test_a_solution_that_was_on_screen_is_remembered():
    rows = ["1532", "1423", "1111"]
    tab = from_storage(changed("table:puzzle", mode="puzzle-shown", rows=rows, ended=1))
    assert "data-secret" in tab.follow("#puzzle=41").follow("#puzzle=72").shown()


class CutShort(MemoryStorage):
    """Its page is closed after so many changes."""

    def __init__(self, changes):
        super().__init__(STORAGE)
        self.changes = changes

    def count(self):
        self.changes -= 1
        if self.changes < 0:
            raise KeyboardInterrupt

    def put(self, key, text):
        self.count()
        return super().put(key, text)

    def remove(self, key):
        if key in self.items:
            self.count()
        super().remove(key)


def outcome(tab):
    marks = {name: tab.session.store.id_at(name) for name in WRITTEN["tables"]}
    return tab.kept(), marks, tab.model.bests


def test_it_can_be_cut_short_anywhere():
    whole, cuts = outcome(from_storage()), 0
    while True:
        storage = CutShort(cuts)
        try:
            from_storage(storage)
            break
        except KeyboardInterrupt:
            cuts += 1
        assert outcome(from_storage(storage.items)) == whole, cuts
    assert cuts > 50


@pytest.mark.parametrize("room", [-1000, 0, 100, 400, 1000, 3000])
def test_with_too_little_room_everything_opens_and_it_is_finished_later(room):
    whole, storage = outcome(from_storage()), MemoryStorage(STORAGE)
    storage.quota = sum(len(key + text) for key, text in STORAGE.items()) + room
    for _ in range(2):
        assert outcome(from_storage(storage)) == whole
    storage.quota = None
    assert outcome(from_storage(storage)) == whole
    assert [key for key in storage.items if ":table:" in key] == []


def test_what_an_old_tab_writes_afterwards_is_added_and_takes_nothing_back():
    tab = from_storage().follow("#level=medium").play("11111").follow("#daily").win()
    games = tab.kept()
    stale = {key: text for key, text in STORAGE.items() if key != "codebreaker:settings"}
    stale = changed("table:easy", stale, rows=["1133", "2244"])
    # An old tab writes a finished game only if its key is free.
    written = {key: text for key, text in stale.items() if key not in tab.storage.items}
    after = from_storage({**tab.storage.items, **written})
    easy = after.at_bookmark("easy")
    assert rows_of(easy) == ["1133", "2244"]
    assert after.kept() == games | {easy.record.id: easy}
