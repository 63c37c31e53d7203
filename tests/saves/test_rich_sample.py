"""Five days of play in every mode, as the first release stored, exported and linked to them."""

import json
from pathlib import Path

import pytest

from codebreaker.rules import format_row
from codebreaker.saves.format import write_settings, write_table
from codebreaker.saves.records import Table
from tests.support import DATE, Tab

SAMPLES = Path(__file__).with_name("samples")
STORAGE = json.loads((SAMPLES / "storage-v1-rich.json").read_bytes())
EXPORT = (SAMPLES / "export-v1-rich.json").read_bytes()
WRITTEN = json.loads(EXPORT)
LAST_DAY = 4 * 86_400_000 + 1_000_000
# The release gave every other table the address "#level=" and its name.
ADDRESSES = {"daily": "#daily", "helper": "#helper", "puzzle": "#puzzle=4321"}
MODES_WITH_A_CODE = {"level", "daily", "past-daily", "puzzle", "challenge", "replay"}
UNFINISHED = [
    name
    for name, table in WRITTEN["tables"].items()
    if table["game"]["mode"] in MODES_WITH_A_CODE and not table["game"]["ended"]
]


def write_record(record):
    """Its fields, as version 1 had them."""
    fields = write_table(Table.lay(record)) | {"v": 1}
    return {name: value for name, value in fields.items() if name != "draft"}


def address_of(table):
    return ADDRESSES.get(table, f"#level={table}")


def finished_in(mode):
    return [pytest.param(game, id=game["id"]) for game in WRITTEN["games"] if game["mode"] == mode]


def from_storage():
    return Tab(STORAGE, at=LAST_DAY)


def from_export():
    tab = Tab(at=LAST_DAY)
    tab.import_file(EXPORT)
    return tab


@pytest.fixture(scope="module", params=[from_storage, from_export])
def opened(request):
    return request.param()


def test_the_sample_has_every_mode_of_the_release():
    assert {game["mode"] for game in WRITTEN["games"]} == MODES_WITH_A_CODE
    on_tables = {table["game"]["mode"] for table in WRITTEN["tables"].values()}
    assert on_tables == {*MODES_WITH_A_CODE, "compose", "helper"}


def test_nothing_is_taken_for_damage(opened):
    assert opened.model.storage_news is None


def test_every_finished_game_is_there(opened):
    games = [write_record(record) for record in opened.finished()]
    assert games == sorted(WRITTEN["games"], key=lambda game: game["id"])


@pytest.mark.parametrize("name", WRITTEN["tables"])
def test_a_table_keeps_its_game_draft_undo_and_notes(opened, name):
    table, old = opened.at_bookmark(name), WRITTEN["tables"][name]
    assert write_record(table.record) == old["game"]
    for field in ("draft", "undo", "notebook") if table.playing else ("notebook",):
        assert write_table(table).get(field, []) == old[field]


# An import stays at the table on screen.
@pytest.mark.parametrize(
    "name", [name for name in WRITTEN["settings"] if name not in ("v", "table")]
)
def test_a_setting_is_kept(opened, name):
    assert write_settings(opened.model.settings)[name] == WRITTEN["settings"][name]


@pytest.mark.parametrize("name", WRITTEN["tables"])
def test_a_released_address_leads_to_its_game(name):
    tab = from_storage().follow(address_of(name))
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


@pytest.mark.parametrize("name", UNFINISHED)
def test_a_game_that_the_release_began_can_be_won(name):
    begun = WRITTEN["tables"][name]["game"]
    tab = from_storage().follow(address_of(name)).win()
    (won,) = [record for record in tab.finished() if record.id == begun["id"]]
    assert won.game.status == "won"
    assert write_record(won)["rows"][:-1] == begun["rows"]


def test_a_challenge_that_the_release_was_setting_can_be_sent():
    link = from_storage().follow(address_of("compose")).shared("validate").split()[-1]
    assert format_row(Tab().follow(link).model.game.code) == "11234"


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "extreme", "classic"])
def test_a_levels_link_opens_the_board_that_it_did(level):
    opened = write_record(Tab().follow(f"#level={level}").model.record)
    assert opened["rules"] == WRITTEN["tables"][level]["game"]["rules"]


@pytest.mark.parametrize("game", finished_in("daily"))
def test_the_daily_link_opens_the_code_that_it_did_on_that_day(game):
    tab = Tab(at=(game["started"] - DATE) * 1000).follow("#daily")
    opened = write_record(tab.model.record)
    assert opened["id"] == game["id"]
    assert opened["code"] == game["code"]


@pytest.mark.parametrize("game", finished_in("puzzle"))
def test_a_puzzles_link_opens_the_rows_and_the_code_that_it_did(game):
    opened = write_record(Tab().follow(f"#{game['id'].replace('-', '=')}").model.record)
    assert opened["rules"] == game["rules"]
    assert opened["code"] == game["code"]
    assert opened["rows"] == game["rows"][: game["rules"][2] - 1]
