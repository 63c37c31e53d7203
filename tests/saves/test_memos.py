import pytest

from codebreaker.app.registry import MODES
from codebreaker.saves.format import read_table, write_table
from codebreaker.saves.records import Table
from tests.support import Tab, record, saved


def with_memo():
    tab = Tab(saved("easy", ["5566"]))
    tab.session.change(lambda m: m.with_table(m.table.with_memo("mine", "a <b>")), tab.moment())
    return tab


def test_a_memo_lasts_through_rows_and_reloads_until_its_game_ends():
    tab = with_memo().play("1243").reloaded()
    assert tab.model.table.memo("mine") == "a <b>"
    assert tab.win().model.table.memos == ()


def test_a_memo_is_exported():
    there = Tab()
    there.import_file(with_memo().export())
    assert there.at_bookmark("easy").memo("mine") == "a <b>"


@pytest.mark.parametrize("memos", [None, 3, ["a"], {"a": 1}, {"A B": "c"}, {"a": "x" * 20_001}])
def test_unreadable_memos_cost_the_game_nothing(memos):
    table = Table.lay(record("easy", ["5566"]))
    assert read_table({**write_table(table), "memos": memos}, MODES) == table
