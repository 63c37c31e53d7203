"""What a stored game, table or set of settings may hold."""

import json

import pytest

from codebreaker.app.registry import MODES
from codebreaker.rules import LEVELS, Clue, Turn, parse_row
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.fields import DamagedError, parse_json
from codebreaker.saves.format import (
    read_finished,
    read_table,
    write_table,
)
from codebreaker.saves.notebook import Entry
from codebreaker.saves.records import Record, Table
from tests.support import DATE, record

TABLE = Table.lay(record())
TURN = Turn(parse_row("1243"), Clue(1, 2))
HELPER = Record("test", Transcript(LEVELS["easy"], (TURN,) * 10), MODES["helper"], DATE)


def stored(record):
    return write_table(Table.lay(record))


def test_a_helpers_full_board_keeps_its_clues():
    assert read_table(stored(HELPER), MODES).record == HELPER


@pytest.mark.parametrize(
    "change",
    [
        {"rows": ["1243"] * 11, "clues": ["1,2"] * 11},
        {"rows": ["1243"], "clues": []},
        {"rows": ["1243"], "clues": ["12"]},
        {"mode": "<b>"},
    ],
)
def test_an_impossible_helpers_game_cannot_be_loaded(change):
    with pytest.raises(DamagedError):
        read_table({**stored(HELPER), **change}, MODES)


def test_an_id_that_is_not_a_name_is_refused_though_the_game_is_legal():
    with pytest.raises(DamagedError):
        read_table(stored(record(identity="<b>")), MODES)


def test_a_game_under_way_cannot_be_loaded_as_finished():
    with pytest.raises(DamagedError):
        read_finished(stored(record(rows=["1111"])), MODES)


def test_a_table_keeps_its_notebook():
    table = TABLE._replace(notebook=(Entry("x.o.", 1, 1), Entry("xxxx", 0, 0)) * 3)
    assert read_table(write_table(table), MODES) == table


@pytest.mark.parametrize(
    "change",
    [
        {"draft": "....@5"},
        {"draft": "7...@1"},
        {"undo": [1]},
        {"notebook": [".... 0-1"] * 5},
        {"notebook": ["... 0-1"] * 6},
        {"notebook": ["?... 0-1"] * 6},
        {"notebook": [".... 1-0"] * 6},
        {"notebook": [".... 0-2"] * 6},
    ],
)
def test_an_impossible_table_cannot_be_loaded(change):
    with pytest.raises(DamagedError):
        read_table({**write_table(TABLE), **change}, MODES)


def test_a_version_that_never_was_is_damage():
    with pytest.raises(DamagedError):
        read_table({**write_table(TABLE), "v": 0}, MODES)


@pytest.mark.parametrize("text", ["plain", "[{", '"[', "\\"])
def test_a_long_file_is_not_taken_for_a_deep_one_whatever_its_strings_hold(text):
    games = [{"id": text, "rows": ["]", text]}] * 101
    assert parse_json(json.dumps({"games": games})) == {"games": games}


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}"), ('[{"a":', "}]")])
def test_deep_nesting_is_refused(opening, closing):
    with pytest.raises(DamagedError):
        parse_json(opening * 101 + "0" + closing * 101)
