"""What each released version stored must open, whole, for ever. Never edit a sample: add one."""

import json
from pathlib import Path

import pytest

from codebreaker.rules import format_row
from codebreaker.saves.fields import VERSION
from tests.support import Tab

SAMPLES = Path(__file__).with_name("samples")


def from_storage(version):
    return Tab(json.loads((SAMPLES / f"storage-v{version}.json").read_bytes()))


def from_export(version):
    tab = Tab(level="extreme")
    tab.import_file((SAMPLES / f"export-v{version}.json").read_bytes())
    return tab


@pytest.mark.parametrize("load", [from_storage, from_export])
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_version_opens_whole(load, version):
    tab = load(version)
    games = [record.game for record in tab.finished()]
    assert [(format_row(game.code), game.status, len(game.turns)) for game in games] == [
        ("6514", "won", 3),
        ("1342", "lost", 1),
    ]
    assert (tab.model.notice, tab.model.settings.theme, tab.model.settings.clues) == (
        None,
        "dark",
        "shapes",
    )
    assert (format_row(tab.model.game.code), tab.draft) == ("732300", "0..... 2")
    assert (tab.do("level easy").draft, tab.model.table.best) == ("22.. 4", 3)
    assert tab.do("undo").draft == "2... 2"
