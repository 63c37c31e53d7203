"""What each released version stored must open, whole, for ever. Never edit a sample: add one."""

import json
from pathlib import Path

import pytest

from codebreaker.app.registry import BOOKMARKS
from codebreaker.rules import format_row
from codebreaker.saves.fields import VERSION
from tests.support import Tab

SAMPLES = Path(__file__).with_name("samples")


def from_storage(version):
    return Tab(json.loads((SAMPLES / f"storage-v{version}.json").read_bytes()))


def from_export(version):
    tab = Tab(bookmark="extreme")
    tab.import_file((SAMPLES / f"export-v{version}.json").read_bytes())
    return tab


@pytest.mark.parametrize("load", [from_storage, from_export])
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_version_opens_whole(load, version):
    tab = load(version)
    games = [
        (one.mode.name, format_row(one.game.code), one.game.status, one.helped)
        for one in tab.finished()
    ]
    assert games == [
        ("level", "2134", "lost", False),
        ("daily", "67854", "won", True),
        ("level", "1426", "won", False),
        ("puzzle", "5241", "won", False),
    ]
    marked = {name: table for name in BOOKMARKS if (table := tab.at_bookmark(name))}
    assert {name: len(table.record.game.turns) for name, table in marked.items()} == {
        **dict.fromkeys(
            ("easy", "extreme", "custom", "daily", "past-daily", "challenge", "helper", "replay"), 1
        ),
        "puzzle": 3,
        "compose": 0,
    }
    assert tab.model.storage_news is None
    assert tab.model.settings.theme == "dark"
    assert tab.model.settings.clues == "shapes"
    assert tab.draft == "0..... 2"
    assert tab.model.table.notebook[2] == (".x....", 1, 3)
    assert tab.do("table easy").draft == "22.. 4"
    assert tab.model.best == 3
    assert tab.do("undo").draft == "2... 2"
