"""Today's code, and those of past days."""

from codebreaker.modes.daily import DAY_ZERO, daily_record, daily_streak
from codebreaker.rules import Status
from codebreaker.saves.records import Record, Table
from codebreaker.ui import playing
from codebreaker.ui.html import Html, h
from codebreaker.ui.menus import go_to
from codebreaker.ui.model import Job, Message, Model, Moment, Note, Update
from codebreaker.ui.modes.common import (
    PLAIN,
    Feature,
    Mode,
    back_to_a_level,
    chips,
    sit_at,
    under_way,
)
from codebreaker.ui.modes.statistics import more_button, page_size
from codebreaker.ui.views.parts import Content, Look, button
from codebreaker.words.dates import date_in_words
from codebreaker.words.game import game_title, result

# A game begun before midnight may be finished this long after it, even across a reload.
_GRACE_SECONDS = 3 * 3600
_TABLES = ("daily", "past-daily")


def open_daily(model: Model, message: Message, moment: Moment) -> Update:
    """Go to today's code, first putting away a day that was left unfinished."""
    record, old = (
        daily_record(model.today - DAY_ZERO, model.today, moment.date),
        model.tables.get("daily"),
    )
    if not old or not old.under_way or old.record.id == record.id:
        return sit_at(model, "daily", record), []
    if message.action == "daily" and _in_time(model, old.record, moment):
        return go_to(model, "daily"), []
    if under_way(model, "past-daily"):
        return go_to(model, "daily")._replace(dialog="give-up"), []
    model = model._replace(tables={**model.tables, "past-daily": _as_past_day(old)})
    return sit_at(model, "daily", record)._replace(note=Note("daily-moved")), []


def validate(model: Model, message: Message, moment: Moment) -> Update:
    """Play a row. A day begun after its time, or left for a whole further day, is a past day."""
    record = model.table.record
    stale = not record.game.turns or model.today - DAY_ZERO - record.number > 1
    if model.table.playing and stale and not _in_time(model, record, moment):
        model = model.with_table(_as_past_day(model.table))
    return playing.validate(model, message, moment)


def _in_time(model: Model, record: Record, moment: Moment) -> bool:
    days_late = model.today - DAY_ZERO - record.number
    small_hours = (moment.date + model.device.utc_offset) % 86400 < _GRACE_SECONDS
    return days_late <= 0 or (days_late == 1 and small_hours)


def _as_past_day(table: Table) -> Table:
    return table._replace(record=table.record._replace(mode="past-daily"))


def open_past_day(model: Model, message: Message, moment: Moment) -> Update:
    """Go to a past day's code, unless another is under way."""
    record = daily_record(message.numbers[0], model.today, moment.date)
    for name in _TABLES:
        if name in model.tables and model.tables[name].record.id == record.id:
            return go_to(model, name), []
    if under_way(model, "past-daily"):
        return go_to(model, "past-daily")._replace(note=Note("finish-first")), []
    return sit_at(model, "past-daily", record), []


def new_game(model: Model, message: Message, moment: Moment) -> Update:
    """Offer today's code if this is an older one. Today's is never dealt twice."""
    if _outdated(model) and not model.table.under_way:
        return open_daily(model, message, moment)
    return back_to_a_level(model, message, moment)


def _outdated(model: Model) -> bool:
    return model.table.record.number != model.today - DAY_ZERO


def job(model: Model) -> Job | None:
    """Ask for the daily games once this one has ended, to count the streak."""
    return None if model.table.playing else Job("dailies", model.table.record.id, 0)


def lines(model: Model, look: Look) -> list[Html]:
    """Show the day's number or the streak, and today's code when the day has turned."""
    say = look.say
    drawn = [h("p", {}, game_title(say, model.table.record))] if model.table.playing else []
    if not model.table.playing and model.history and model.history.job == job(model):
        streak = daily_streak(model.history.groups["daily"].games, model.today)
        drawn.append(
            h("p", {}, say("Streak: {n} · best: {best}", n=streak.current, best=streak.best))
        )
    if _outdated(model):
        drawn.append(chips(("today", say("Play today's code"))))
    return drawn


def date_line(model: Model, look: Look) -> list[Html]:
    """Say which past day this is."""
    return [h("p", {}, date_in_words(look.say, model.table.record.number + DAY_ZERO))]


def past_days(model: Model, look: Look) -> Content:
    """List the days before today, with their results."""
    say, yesterday = look.say, model.today - DAY_ZERO - 1
    played = (
        {one.number: one for one in model.history.groups["daily"].games} if model.history else {}
    )
    begun = [model.tables[name].record.number for name in _TABLES if under_way(model, name)]
    items = []
    for number in range(yesterday, max(0, yesterday - page_size(model)), -1):
        game = played[number].game if number in played else None
        news = result(say, played[number]) if game else say("Under way") if number in begun else ""
        tick = "✓ " if game and game.status is Status.WON else ""
        day = date_in_words(say, number + DAY_ZERO)
        items.append(
            button("past-day", number, {"class": "item level"}, day, " ", h("em", {}, tick + news))
        )
    more = [more_button(say)] if yesterday > page_size(model) else []
    lead = h("p", {"class": "fine"}, say("Past days do not count towards the streak."))
    return say("Past days"), [lead, *items, *more]


FEATURE = Feature(
    {"daily": open_daily, "today": open_daily, "past-day": open_past_day},
    {"past-days": past_days},
    modes={
        "daily": Mode({"new-game": new_game, "validate": validate}, lines, job),
        "past-daily": Mode(PLAIN.handlers, date_line),
    },
)
