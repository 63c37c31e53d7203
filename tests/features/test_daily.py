from datetime import date

import pytest

from codebreaker.app.days import ReadDays, daily_streak
from codebreaker.features.challenge.sending import as_rival
from codebreaker.features.daily import daily_record
from codebreaker.rules import LEVELS, format_row
from codebreaker.rules.daily import DAY_ZERO
from codebreaker.rules.dice import Dice
from codebreaker.saves.challenge_links import write_contest
from codebreaker.work import finish
from tests.support import DATE, Tab

DAY = 86_400_000
TODAY = DATE // 86_400 - DAY_ZERO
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
    assert record.number == number
    assert format_row(record.game.code) == code
    assert record.game.rules == LEVELS["medium"]


def streak(tab):
    days = finish(ReadDays().work(tab.session.store))
    return daily_streak(ReadDays().answered(tab.model, days))


@pytest.mark.parametrize(
    "fourth",
    ["daily, place 1, validate, new-game, give-up", "daily, place 1, validate", "table easy"],
)
def test_a_lost_abandoned_or_skipped_day_ends_the_streak(fourth):
    tab = Tab()
    for _ in range(3):
        tab.do("daily").win().at += DAY
    assert streak(tab.do("table easy")) == (3, 3)
    tab.do(fourth).at += DAY
    assert "Streak: 1 · best: 3" in tab.do("daily").win().wait().shown()
    elsewhere = Tab(at=tab.at, seed=3)
    elsewhere.import_file(tab.export())
    assert streak(elsewhere) == (1, 3)


def test_a_day_has_one_result():
    tab = Tab().do("daily").win().reloaded().do("table easy, daily, new-game")
    assert tab.model.bookmark == "medium"
    del tab.storage.items["codebreaker:bookmark:daily"]
    assert tab.reloaded().do("daily").model.game.status == "won"
    assert len(tab.finished()) == 1


def test_a_game_begun_before_midnight_belongs_to_its_day():
    tab = Tab(at=TO_MIDNIGHT - 120_000).do("daily").play("1....")
    number = tab.model.table.record.number
    tab.at += 240_000
    tab = tab.reloaded().do("#daily").win()
    assert [one.number for one in tab.finished()] == [number]
    assert streak(tab) == (1, 1)
    assert 'data-action="daily"' in tab.shown()
    assert tab.do("new-game").model.table.record.number == number + 1
    assert tab.model.game.turns == ()


def test_past_days_do_not_count():
    tab = Tab().do(f"past-day {TODAY - 1}").win().do(f"past-day {TODAY - 2}").win()
    assert streak(tab) == (0, 0)
    assert "played late, so not in your streak" in tab.shown()


def test_a_day_that_was_only_looked_at_gives_way_to_todays():
    tab = Tab().do("daily")
    tab.at += DAY
    assert tab.reloaded().model.record.id == f"daily-{TODAY + 1}"


def test_a_first_row_on_a_tab_left_open_overnight_is_played_on_todays_code():
    tab = Tab().do("daily")
    tab.at += DAY
    record = tab.play("1....").model.record
    assert record.number == TODAY + 1
    assert record.mode.name == "daily"


def test_a_day_opened_in_the_morning_survives_a_reload_after_midnight():
    tab = Tab().do("daily").play("1....")
    tab.at = TO_MIDNIGHT + 120_000
    assert len(tab.reloaded().do("#daily").model.game.turns) == 1


def test_playing_todays_code_just_after_midnight_leaves_the_streak_safe():
    tab = Tab(at=TO_MIDNIGHT - 120_000).do("daily").play("1....")
    tab.at += 180_000
    tab.session.refresh(tab.moment())
    assert "counts for your streak" in tab.do("daily").notice
    assert streak(tab.win().do(f"past-day {TODAY}").win()) == (2, 2)


def test_a_clock_set_back_and_forward_again_loses_no_row():
    tab = Tab(at=TO_MIDNIGHT + 1_800_000).do("daily").play("1....", "2....")
    tab.at -= DAY
    assert tab.reloaded().do("#daily").play("3....").model.record.number == TODAY
    tab.at += DAY
    again = tab.reloaded().do("#daily")
    assert len(again.model.game.turns) == 2
    assert len(again.do(f"past-day {TODAY}").model.game.turns) == 1


@pytest.mark.parametrize(("days", "mode"), [(1, "daily"), (2, "past-daily")])
def test_a_day_left_on_the_board_cannot_mend_a_streak_much_later(days, mode):
    tab = Tab().do("daily").play("1....")
    tab.at += days * 86_400_000
    assert [one.mode.name for one in tab.reloaded().win().finished()] == [mode]


def test_an_imported_day_that_was_won_on_its_day_keeps_the_streak():
    on_time = Tab().do("daily").win().export()
    late = Tab(at=DAY).do(f"past-day {TODAY}").play("1....").win()
    late.import_file(on_time)
    assert streak(late) == (1, 1)


MINUTE, HOUR = 60_000, 3_600_000


@pytest.mark.parametrize("first_row", [-MINUTE, MINUTE, 4 * HOUR])
@pytest.mark.parametrize("last_row", [5 * HOUR, DAY - MINUTE, DAY + MINUTE])
@pytest.mark.parametrize("reloading", [False, True])
def test_the_rule_about_midnight_is_the_one_that_is_told(first_row, last_row, reloading):
    """A code counts if it is begun on its day, and it is cracked by the next's end."""
    tab = Tab(at=TO_MIDNIGHT - HOUR).do("daily")
    tab.at = TO_MIDNIGHT + first_row
    tab.play("1....").at = TO_MIDNIGHT + last_row
    (result,) = (tab.reloaded() if reloading else tab).win().finished()
    day_begun, day_ended = (TODAY + 1 + time // DAY for time in (first_row, last_row))
    assert result.number == day_begun
    assert result.mode.counted == (day_ended <= day_begun + 1)


@pytest.mark.parametrize("begun", ["place 1", "notes, note-colour 1"])
def test_midnight_leaves_a_draft_or_a_note_with_its_day_which_can_still_count(begun):
    tab = Tab(at=TO_MIDNIGHT - HOUR).do(f"daily, {begun}")
    before, tab.at = tab.model.table, TO_MIDNIGHT + 5 * HOUR
    tab.session.refresh(tab.moment())
    assert tab.model.table == before
    assert tab.do(f"#daily, #daily={TODAY}").model.table == before
    assert streak(tab.win()) == (1, 1)


def test_an_unplayed_board_turns_at_midnight_and_leaves_a_dialog_open():
    tab = Tab().do("daily, open menu")
    tab.at = TO_MIDNIGHT
    tab.session.refresh(tab.moment())
    assert f"Daily {TODAY + 1}" in tab.shown()
    assert tab.model.dialog.name == "menu"


@pytest.mark.parametrize(
    ("days", "told"),
    [
        (0, "Friday 15 January · counts for your streak"),
        (1, "code · counts if you crack it today"),
        (2, "15 Jan 2027 · does not count for your streak"),
    ],
)
def test_the_board_says_which_day_it_is_and_whether_it_counts(days, told):
    tab = Tab().do("daily").play("1....")
    tab.at += days * DAY
    assert told in tab.reloaded().shown()
    assert f">Daily {TODAY}<" in tab.reloaded().shown()


def test_the_streak_is_alive_while_yesterday_can_still_be_cracked():
    tab = Tab().do("daily").win()
    tab.at += DAY
    tab.do("daily").play("1....").at += DAY
    assert streak(tab.reloaded()).current == 1
    tab.at += DAY
    assert streak(tab.reloaded()).current == 0


def test_a_clock_before_2024_gives_a_code_with_a_date_and_no_number():
    tab = Tab(at=-(TODAY + 213) * DAY)
    assert "date right? 1 Jun 2023" in tab.ask("open levels").shown()
    seen = tab.shown() + tab.ask("open past-days").shown() + tab.do("daily").shown()
    seen += tab.win().wait().shown() + tab.shared() + tab.ask("open statistics").shown()
    assert "Daily code -" not in seen
    assert "Daily -" not in seen
    assert "Daily code · 1 Jun 2023" in tab.shared()
    assert tab.model.game.code == daily_record(-213, 0, 0).game.code


def challenge_on_todays_code():
    return "#challenge=" + write_contest(as_rival(Tab().do("daily").win().model.record, "Ana"))


@pytest.mark.parametrize("before", ["table easy", "daily, place 1"])
def test_a_challenge_on_todays_code_is_the_days_game_too(before):
    friend = Tab().do(before).follow(challenge_on_todays_code())
    assert "· counts for your streak" in friend.shown()
    friend.play("11111").win().do("close, daily")
    assert friend.model.game.status == "won"
    assert len(friend.model.game.turns) == 2
    assert streak(friend) == (1, 1)


def rows_of(tab):
    return [format_row(turn.row) for turn in tab.model.game.turns]


def test_a_challenge_and_its_day_share_their_rows_both_ways():
    link = challenge_on_todays_code()
    friend = Tab().do("daily").play("22222").follow(link)
    assert rows_of(friend) == ["22222"]
    assert rows_of(friend.play("33333").reloaded().do("daily")) == ["22222", "33333"]
    friend = friend.reloaded().do("daily").win().follow(link)
    assert friend.model.game.status == "won"
    assert len(rows_of(friend)) == 3


def test_help_with_a_challenge_is_help_with_its_day():
    friend = Tab().follow(challenge_on_todays_code()).play("22222").take_help()
    assert friend.do("daily").model.record.helped


def test_a_challenge_on_todays_code_still_counts_if_it_is_cracked_after_midnight():
    friend = Tab().follow(challenge_on_todays_code()).play("22222")
    friend.at += DAY
    assert streak(friend.win()) == (1, 1)


def test_a_challenge_on_todays_code_leaves_yesterdays_game_alone():
    friend = Tab(at=-DAY).do("daily").play("22222")
    friend.at += DAY
    friend.follow(challenge_on_todays_code()).win()
    assert friend.kept()[f"daily-{TODAY - 1}"].under_way


def test_yesterdays_game_in_a_file_is_imported_beside_todays():
    exported = Tab().do("daily").play("22222").export()
    elsewhere = Tab(at=DAY, seed=3).do("daily")
    elsewhere.import_file(exported)
    assert rows_of(elsewhere.ask(f"open more-ways, resume daily-{TODAY}")) == ["22222"]
    assert streak(elsewhere.win()) == (1, 1)


def test_a_challenge_on_yesterdays_code_is_played_late():
    friend = Tab(at=DAY).follow(challenge_on_todays_code()).win()
    assert streak(friend) == (0, 0)


@pytest.mark.parametrize(("at", "counts"), [(0, True), (DAY, False)])
def test_giving_up_a_challenge_warns_of_a_loss_if_it_is_the_days_game(at, counts):
    friend = Tab(at=at).follow(challenge_on_todays_code()).play("22222")
    asked = friend.do("new-game").shown()
    assert "The code will be shown" in asked
    assert ("will count as a loss" in asked) == counts
