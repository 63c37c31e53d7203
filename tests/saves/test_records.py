"""What a game and its table say about themselves."""

import pytest

from codebreaker.app.registry import MODES
from codebreaker.rules import LEVELS, Game, Rules, parse_row
from codebreaker.saves.notebook import CERTAIN, RULED_OUT, Entry, opened
from codebreaker.saves.records import Draft, Record, Table
from tests.support import DATE, record


def on_board(rules, mode):
    return Record("test", Game(rules, parse_row("1234")), MODES[mode], DATE)


@pytest.mark.parametrize(
    ("identity", "number"),
    [("daily-1090", 1090), ("daily--3", -3), ("challenge-2275d730", 0), ("4164", 0)],
)
def test_the_number_of_a_day_or_puzzle_ends_its_id(identity, number):
    assert record(identity=identity).number == number


@pytest.mark.parametrize(
    ("mode", "rules", "given", "board", "full_rules"),
    [
        ("level", LEVELS["easy"], 0, "easy", LEVELS["easy"]),
        ("level", Rules(4, 6, 3, 1), 0, "custom", Rules(4, 6, 3, 1)),
        ("puzzle", Rules(4, 6, 3, 1), 2, "easy", LEVELS["easy"]),
        ("puzzle", Rules(4, 6, 11, 1), 10, "easy", Rules(4, 6, 11, 1)),
        ("puzzle", Rules(4, 7, 3, 1), 2, "custom", Rules(4, 7, 3, 1)),
    ],
)
def test_only_a_puzzle_belongs_to_a_board_with_other_rows(mode, rules, given, board, full_rules):
    one = on_board(rules, mode)
    assert one.given == given
    assert one.board == board
    assert one.full_rules == full_rules


@pytest.mark.parametrize(
    ("mode", "page", "counted"),
    [
        ("level", "easy", 1),
        ("daily", "daily", 1),
        ("past-daily", "daily", 0),
        ("puzzle", "puzzle", 1),
        ("challenge", "easy", 0),
        ("replay", "easy", 0),
    ],
)
def test_where_each_modes_games_go_in_the_statistics(mode, page, counted):
    one = record(rows=["1111"] * 10)._replace(mode=MODES[mode])
    assert one.home == page
    assert one.mode.counted == counted


def test_a_table_starts_with_nothing_to_undo_and_no_best():
    assert Table(record(), Draft(parse_row("...."))) == Table.lay(record())


def test_a_row_a_peg_or_a_mark_is_something_to_lose():
    fresh = Table.lay(record())
    assert fresh.untouched
    assert not Table.lay(record(rows=["1111"])).untouched
    assert not fresh._replace(draft=Draft(parse_row("1..."))).untouched
    assert not fresh._replace(notebook=opened((), LEVELS["easy"])).untouched


def test_a_game_given_up_is_neither_under_way_nor_untouched():
    for one in (record(), record(rows=["1111"])):
        table = Table.lay(one._replace(game=one.game.resign()))
        assert table.under_way is False
        assert table.untouched is False


def test_a_notebook_opens_blank_and_is_marked_a_slot_at_a_time():
    blank = opened((), Rules(4, 6, 10, 8))
    assert blank == (Entry("....", 0, 4),) * 6
    marked = (blank[0].noted(2, CERTAIN).noted(1, RULED_OUT), *blank[1:])
    assert opened(marked, Rules(4, 6, 10, 8))[0] == Entry(".xo.", 0, 4)
