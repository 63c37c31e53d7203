"""Opening a day, and what the passing of midnight does to one."""

import re

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Model, Notice
from codebreaker.app.opening import show_table
from codebreaker.features.daily import DAILY, table_of_day, todays_number
from codebreaker.rules.daily import DAY_ZERO, counts, day_id
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store

# So long after midnight, a reload of #daily does not move a game under way off the board.
_SMALL_HOURS_SECONDS = 3 * 3600

YESTERDAY_WAITS = Notice(
    lambda say: say(
        "Yesterday's code is now under Past days. Finish it today, and it counts for your streak."
    )
)
TOO_EARLY = Notice(lambda say: say("That day's code is not out yet."), warning=True)


def in_time(model: Model, record: Record) -> bool:
    """Whether a day in play would count if it were cracked now."""
    # Its mode says whether it was begun in time.
    return record.mode is DAILY and counts(record.number, DAY_ZERO + record.number, model.now.today)


def _show(model: Model, store: Store, number: int) -> Model:
    return show_table(model, store, table_of_day(store, number, model.now))


@message("daily")
def follow_link(model: Model, argument: str) -> Model | None:
    """Go to a day's code. With no number that is today's, unless last night's is being played."""
    if not argument:
        return doing(model, UseStore(_last_night_or_today))
    if not re.fullmatch("-?[0-9]{1,9}", argument) or int(argument) + DAY_ZERO < 0:
        return None

    def show(now: Model, store: Store) -> Model:
        # A friend's day may be one ahead.
        if int(argument) > todays_number(now) + 1 and not store.table(day_id(int(argument))):
            return now._replace(notice=TOO_EARLY)
        return _show(now, store, int(argument))

    return doing(model, UseStore(show))


def _last_night_or_today(model: Model, store: Store) -> Model:
    small_hours = (model.now.date + model.now.utc_offset) % 86400 < _SMALL_HOURS_SECONDS
    last_night = _yesterday_in_time(model, store)
    if small_hours and last_night and last_night.under_way and not store.kept(model.due):
        return show_table(model, store, last_night)
    return _today(model, store)


@message("daily")
def open_today(model: Model) -> Model:
    """Go to today's code."""
    return doing(model, UseStore(_today))


def _today(model: Model, store: Store) -> Model:
    if _yesterday_in_time(model, store) and not store.kept(day_id(todays_number(model))):
        model = model._replace(notice=YESTERDAY_WAITS)
    return _show(model, store, todays_number(model))


def _yesterday_in_time(model: Model, store: Store) -> Table | None:
    table = store.kept(day_id(todays_number(model) - 1))
    return table if table and table.begun and in_time(model, table.record) else None


@message("past-day")
def open_past_day(model: Model, number: int) -> Model:
    """Go to a past day's code."""
    return doing(model, UseStore(lambda now, store: _show(now, store, number)))


def turned_to_today(model: Model, store: Store) -> Model:
    """Put today's code in place of an earlier one that was only looked at."""
    shown = _show(model, store, todays_number(model))
    stays = model.dialog and not model.dialog.about_a_game
    return shown._replace(dialog=model.dialog if stays else None)
