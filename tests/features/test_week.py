"""The dot on the title, the week, the offer of today's code, and the calendar."""

import re
from calendar import monthrange
from datetime import date

import pytest

from codebreaker.features.daily import daily_record
from codebreaker.rules.daily import DAY_ZERO
from tests.controls import view_of
from tests.features.test_daily import DAY, TO_MIDNIGHT, TODAY
from tests.support import MemoryStorage, Tab, as_stored, record

DOT, OFFER = "data-daily-waiting", ("daily", "")


class CountingStorage(MemoryStorage):
    def __init__(self, items=()):
        super().__init__(items)
        self.games_read = []

    def get(self, key):
        if ":game:" in key:
            self.games_read.append(key.rpartition(":")[2])
        return super().get(key)


def test_the_dot_is_there_while_todays_code_is_unfinished_and_not_on_the_board():
    tab = Tab()
    assert DOT in tab.shown()
    assert DOT not in tab.do("daily").play("1....").shown()
    assert DOT in tab.do("table easy").shown()
    assert DOT in tab.do(f"past-day {TODAY - 1}").shown()
    assert DOT not in tab.do("daily, new-game, give-up, table easy").shown()
    tab.at += DAY
    assert DOT in tab.do("place 1").shown()


def test_the_dot_follows_an_import_another_tab_and_erasing():
    tab, other = Tab(), Tab()
    tab.import_file(Tab().do("daily").win().export())
    assert DOT not in tab.shown()
    assert DOT in tab.do("erase").shown()
    Tab(other.storage).do("daily").win()
    other.session.refresh(other.moment())
    assert DOT not in other.shown()


def test_the_dot_costs_one_key_at_the_start_and_none_at_a_tap():
    storage = CountingStorage()
    Tab(storage).do("place 1, place 2, undo, validate")
    assert storage.games_read.count(f"daily-{TODAY}") == 1


@pytest.mark.parametrize("game", ["daily", "table hard", "#strict=easy"])
def test_a_board_that_ended_on_an_earlier_day_offers_todays_code(game):
    tab = Tab().do(game).win()
    assert OFFER not in view_of(tab.model).controls
    tab.at += DAY
    tab = tab.reloaded().wait()
    assert OFFER in view_of(tab.model).controls
    assert f"Streak: {int(game == 'daily')}" in tab.shown()
    assert tab.do("daily").model.record.number == TODAY + 1
    assert OFFER not in view_of(tab.win().do("table hard").model).controls


@pytest.mark.parametrize(
    ("seconds", "left"), [(86_390, "24 h 0 min"), (33_600, "9 h 20 min"), (1, "1 min")]
)
def test_the_end_gives_the_time_to_the_next_code(seconds, left):
    tab = Tab().do("daily").win()
    tab.at = TO_MIDNIGHT - seconds * 1000
    assert f"Next code in {left}<" in tab.reloaded().shown()


def test_a_day_given_up_is_called_that():
    tab = Tab().do("daily").play("1....").do("new-game, give-up")
    assert "You gave up · Next code in" in tab.ask("open levels").shown()


def test_the_week_and_the_calendar_tell_each_kind_of_day_apart_without_colour():
    tab = Tab(at=-4 * DAY).do("daily").play("1....").win()
    tab.at += DAY
    tab.do("daily").play("1....").do("new-game, give-up").at += 3 * DAY
    tab = tab.reloaded()
    tab.do(f"past-day {TODAY - 2}").win().do("daily").play("1....")
    discs = view_of(tab.ask("open levels").model).markup
    week = re.findall(r'data-outcome="([a-z-]+)"[^>]*>(.*?)</span>', discs)
    kinds = ["won", "lost", "late", "unplayed", "under-way", "to-come", "to-come"]
    assert [kind for kind, _ in week] == kinds
    assert week[0][1] == "2"
    assert len({inside for _, inside in week[:5]}) == 5
    month = view_of(tab.ask("open past-days").model).markup
    days = re.findall(r'aria-label="\w+ 1[1-5] January: ([^"]+)"[^>]*>\d+(.*?)</button>', month)
    assert [told for told, _ in days] == [
        "Cracked in 2 rows",
        "You gave up",
        "Played late · Cracked in 1 row",
        "Not played",
        "Under way",
    ]
    assert len({sign for _, sign in days}) == 5


def past_days(tab):
    return [int(value) for action, value in view_of(tab.model).controls if action == "past-day"]


def test_the_calendar_has_every_day_once_under_its_weekday():
    tab, found = Tab().do("open past-days"), []
    for months in range(36, -1, -1):
        first = date(2024 + months // 12, months % 12 + 1, 1)
        assert f">{first:%B %Y}<" in tab.shown()
        assert view_of(tab.model).markup.count("<i></i>") == monthrange(first.year, first.month)[0]
        found += past_days(tab)
        tab.press("field", "month -1")
    assert sorted(found) == list(range(1, TODAY))
    assert ">January 2024<" in tab.shown()
    for _ in range(4):
        tab.press("field", "month 12")
    assert ">January 2027<" in tab.shown()


def test_among_ten_thousand_games_only_the_days_are_read():
    other = as_stored(record(rows=["1234"], identity="x"))
    storage = CountingStorage({f"codebreaker:game:{n:x}": other for n in range(9000)})
    for number in range(TODAY - 1000, TODAY):
        day = daily_record(number, number + DAY_ZERO, 1)
        storage.items[f"codebreaker:game:{day.id}"] = as_stored(day.after(day.game.code, 2))
    tab = Tab(storage)
    storage.games_read.clear()
    assert "Streak: 1000 · best: 1000" in tab.ask("open past-days").shown()
    assert 1000 <= len(storage.games_read) < 1010
