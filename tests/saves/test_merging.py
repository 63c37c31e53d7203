"""Which table and which settings stay, when a file and this browser both have them."""

import pytest

from codebreaker.app.registry import MODES
from codebreaker.rules import LEVELS
from codebreaker.saves.backup import Backup, left_out, merge_settings, merge_tables, write_backup
from codebreaker.saves.notebook import opened
from codebreaker.saves.records import Draft, Table
from codebreaker.saves.results import result_of
from codebreaker.saves.settings import Settings
from tests.support import MemoryStorage, Tab, keep_all, record, store_on


def table(identity, *rows, **changes):
    return Table.lay(record(rows=rows, identity=identity)._replace(**changes))


def day(number, *rows):
    return table(f"daily-{number}", *rows, mode=MODES["daily"])


def with_a_peg(table):
    return table._replace(draft=Draft((1, None, None, None), 1))


def merged(ours, theirs, finished=()):
    """The table to play on, and whether the player is told that one was left out."""
    store = store_on(MemoryStorage())
    keep_all(store, finished)
    backup = Backup(Settings(), {"easy": theirs}, [])
    tables = merge_tables(store, backup, {"easy": ours}, {})
    return tables["easy"]._replace(best=None), left_out(backup, tables, store)


KEPT = {
    "the same rows": (with_a_peg(table("a", "1111")), table("a", "1111")),
    "other rows of the same game": (table("a", "1111"), table("a", "2222", "3333")),
    "a result, against nothing": (table("a", *["1111"] * 10), table("b")),
    "a peg, against a peg": (with_a_peg(table("a")), with_a_peg(table("b"))),
    "a hint, against nothing": (table("a", helped=True), table("b")),
    "a later day": (day(8), day(7)),
}
REPLACED = {
    "nothing, by a peg": (table("a"), with_a_peg(table("b"))),
    "a result, by a peg": (table("a", "1234"), with_a_peg(table("b"))),
    "the same day, further on": (day(7, "1111"), day(7, "1111", "2222")),
    "a puzzle, by one with a lower number": (table("puzzle-8"), table("puzzle-7", "1111")),
}


@pytest.mark.parametrize(("ours", "theirs"), KEPT.values(), ids=KEPT)
def test_our_table_stays_unless_the_file_has_more(ours, theirs):
    chosen, told = merged(ours, theirs)
    assert chosen == ours
    assert told is False


@pytest.mark.parametrize(("ours", "theirs"), REPLACED.values(), ids=REPLACED)
def test_the_files_table_is_taken_when_it_has_more(ours, theirs):
    chosen, told = merged(ours, theirs)
    assert chosen == theirs
    assert told is False


def test_a_game_that_has_ended_here_is_neither_brought_back_nor_missed():
    ours, ending = with_a_peg(table("a")), table("b", "1111", "1234").record
    chosen, told = merged(ours, table("b", "1111"), [ending])
    assert chosen == ours
    assert told is False


def test_a_finished_games_table_is_left_as_it_is():
    ours = table("a", "1234")._replace(notebook=opened((), LEVELS["easy"]), best=None)
    chosen, told = merged(ours, table("b"), [ours.record])
    assert chosen == ours
    assert told is False


def test_a_result_is_not_marked_as_helped_after_the_event():
    ours = table("a", "1111", "1234")
    assert merged(ours, table("a", "1111", helped=True))[0].record == ours.record


def test_a_result_that_is_only_on_the_files_table_is_kept():
    tab, theirs = Tab(), table("a", "1234")
    news = tab.import_file(write_backup(Settings(), {"easy": theirs}, "").encode())
    assert news == "Imported, with 1 more finished game."
    assert tab.finished() == [theirs.record]


def test_only_a_levels_table_has_a_best():
    tab, game = Tab(), result_of(table("b", "1234").record).text
    tab.import_file(write_backup(Settings(), {"easy": table("a"), "daily": day(7)}, game).encode())
    tables = tab.model.tables
    assert tables["easy"].best == 1
    assert tables["daily"].best is None


@pytest.mark.parametrize(("rows", "aid"), [([], "on"), (["1111"], "off")])
def test_the_files_settings_are_taken_but_not_its_table_nor_its_aids_in_mid_game(rows, aid):
    backup = Backup(Settings(theme="dark", count_aid="on", draft_aid="on", table="hard"), {}, [])
    taken = merge_settings(backup, Settings(table="medium"), {"easy": table("a", *rows)})
    assert taken == Settings(theme="dark", count_aid=aid, draft_aid=aid, table="medium")
