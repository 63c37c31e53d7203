"""Five days of play in every mode, as the first release stored, exported and linked to them."""

import json
from pathlib import Path

import pytest

from codebreaker.rules import format_row
from codebreaker.saves.format import write_record, write_settings, write_table
from tests.support import Tab

SAMPLES = Path(__file__).with_name("samples")
STORAGE = json.loads((SAMPLES / "storage-v1-rich.json").read_bytes())
EXPORT = (SAMPLES / "export-v1-rich.json").read_bytes()
WRITTEN = json.loads(EXPORT)
LAST_DAY = 4 * 86_400_000 + 1_000_000
# The release gave every other table the address "#level=" and its name.
ADDRESSES = {"daily": "#daily", "helper": "#helper", "puzzle": "#puzzle=4321"}


def from_storage():
    return Tab(STORAGE, at=LAST_DAY)


def from_export():
    tab = Tab(at=LAST_DAY)
    tab.import_file(EXPORT)
    return tab


@pytest.fixture(scope="module", params=[from_storage, from_export])
def opened(request):
    return request.param()


def test_nothing_is_taken_for_damage(opened):
    assert opened.model.storage_news is None


def test_every_finished_game_is_there(opened):
    games = [write_record(record) for record in opened.finished()]
    assert games == sorted(WRITTEN["games"], key=lambda game: game["id"])


@pytest.mark.parametrize("name", WRITTEN["tables"])
def test_a_table_keeps_its_game_draft_undo_and_notes(opened, name):
    table = write_table(opened.model.tables[name])
    for field in ("game", "draft", "undo", "notebook"):
        assert table[field] == WRITTEN["tables"][name][field]


# An import stays at the table on screen.
@pytest.mark.parametrize("name", [name for name in WRITTEN["settings"] if name != "table"])
def test_a_setting_is_kept(opened, name):
    assert write_settings(opened.model.settings)[name] == WRITTEN["settings"][name]


@pytest.mark.parametrize("name", WRITTEN["tables"])
def test_a_released_address_leads_to_its_game(name):
    tab = from_storage().follow(ADDRESSES.get(name, f"#level={name}"))
    assert tab.model.record.id == WRITTEN["tables"][name]["game"]["id"]
    assert tab.notice == ""
    assert f'data-status="{tab.model.game.status}"' in tab.shown()


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("#challenge=1-8ak8-c4aae-tmtgqjni-506d54b5", "61863028"),
        ("#challenge=1-58c1-f1966-tutrg-a8076be4", "67854"),
        ("#challenge=1-59c2-47207-agiob-0e17897a", "11234"),
        ("#puzzle=913757", "18432"),
        ("#puzzle=4321", "74812"),
    ],
)
def test_a_link_that_the_release_shared_opens_its_code(link, code):
    assert format_row(Tab().follow(link).model.game.code) == code
