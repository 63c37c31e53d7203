from datetime import date

import pytest

from codebreaker.modes.daily import DAY_ZERO, daily_record, daily_streak
from codebreaker.modes.dice import Dice
from codebreaker.rules import LEVELS, format_row
from codebreaker.ui.model import Note
from tests.support import DATE, Tab

DAY = 86_400_000
TO_MIDNIGHT = (86_400 - DATE % 86_400) * 1000


def test_the_generator_is_splitmix64():
    """The first outputs of the reference implementation for seed 1234567."""
    dice = Dice(1234567)
    assert [dice.roll(2**64) - 1 for _ in range(2)] == [6457827717110365317, 3203168211198807973]


@pytest.mark.parametrize(
    ("day", "number", "code"),
    [("2024-01-01", 1, "78432"), ("2026-12-25", 1090, "24536"), ("2040-02-29", 5904, "72146")],
)
def test_a_dates_code_never_changes(day, number, code):
    today = (date.fromisoformat(day) - date(1970, 1, 1)).days
    record = daily_record(today - DAY_ZERO, today, 0)
    assert (record.number, format_row(record.game.code)) == (number, code)
    assert record.game.rules == LEVELS["medium"]


def streak(tab):
    return daily_streak(tab.finished(), tab.model.today)


@pytest.mark.parametrize(
    "fourth", ["daily, place 1, validate, new-game, give-up", "daily, place 1, validate", "close"]
)
def test_a_lost_abandoned_or_skipped_day_ends_the_streak(fourth):
    tab = Tab()
    for _ in range(3):
        tab.do("daily").win().at += DAY
    assert streak(tab.do("close")) == (3, 3)
    tab.do(fourth).at += DAY
    assert "Streak: 1 · best: 3" in tab.do("daily").win().ask("close").shown()
    elsewhere = Tab(at=tab.at, seed=3)
    elsewhere.import_file(tab.export())
    assert streak(elsewhere) == (1, 3)


def test_a_day_has_one_result():
    tab = Tab().do("daily").win().reloaded().do("table easy, daily, new-game")
    assert tab.model.table_name == "medium"
    del tab.storage.items["codebreaker:table:daily"]
    assert (tab.reloaded().do("daily").model.game.status, len(tab.finished())) == ("won", 1)


def test_a_game_begun_before_midnight_belongs_to_its_day():
    tab = Tab(at=TO_MIDNIGHT - 120_000).do("daily").play("1....")
    number = tab.model.table.record.number
    tab.at += 240_000
    tab = tab.reloaded().do("daily").win()
    assert ([one.number for one in tab.finished()], streak(tab)) == ([number], (1, 1))
    assert 'data-action="today"' in tab.shown()
    assert (tab.do("new-game").model.table.record.number, tab.model.game.turns) == (number + 1, ())


def test_past_days_do_not_count_and_an_unfinished_day_becomes_one():
    tab = Tab().do("daily").play("1....")
    number = tab.model.table.record.number
    tab.at += DAY
    assert tab.do(f"daily, past-day {number - 1}").model.note == Note("finish-first")
    assert len(tab.do(f"past-day {number}").model.game.turns) == 1
    assert streak(tab.win().do(f"past-day {number - 1}").win()) == (0, 0)
    assert tab.ask("open past-days").shown().count("✓ Cracked") == 2


def test_a_day_that_was_opened_but_not_begun_is_a_past_day():
    tab = Tab().do("daily")
    tab.at += DAY
    assert [one.mode for one in tab.reloaded().win().finished()] == ["past-daily"]


def test_a_day_opened_in_the_morning_survives_a_reload_after_midnight():
    tab = Tab().do("daily").play("1....")
    tab.at = TO_MIDNIGHT + 120_000
    assert len(tab.reloaded().do("daily").model.game.turns) == 1


def test_an_unfinished_day_is_never_given_up_unasked():
    tab = Tab().do("past-day 5").play("1....").do("daily").play("2....")
    tab.at += DAY
    assert (tab.do("daily").model.dialog, tab.finished()) == ("give-up", [])


@pytest.mark.parametrize(("days", "mode"), [(1, "daily"), (2, "past-daily")])
def test_a_day_left_on_the_board_cannot_mend_a_streak_much_later(days, mode):
    tab = Tab().do("daily").play("1....")
    tab.at += days * 86_400_000
    assert [one.mode for one in tab.reloaded().win().finished()] == [mode]
