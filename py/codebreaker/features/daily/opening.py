"""Opening a day. Two tables hold days, and no row played on either is ever lost unasked."""

from collections.abc import Mapping

from codebreaker.app.messages import message
from codebreaker.app.model import Model, Notice
from codebreaker.app.tables import go_to, sit_at, under_way
from codebreaker.board.questions import ask_to_replace, giving_up, offer
from codebreaker.features.daily import PAST_TABLE, TODAYS_TABLE
from codebreaker.features.daily.days import daily_record, days_late, todays_number
from codebreaker.saves.records import Record, Table

# So long after midnight, a reload of #daily does not move a game under way off the board.
_SMALL_HOURS_SECONDS = 3 * 3600
# The memo of a table whose current row was begun on the day before.
CARRIED_OVER = "carried-over"
_TODAYS, _PAST = TODAYS_TABLE.name, PAST_TABLE.name

MOVED = Notice(lambda say: say("Your unfinished daily code is now under Past days."))
MOVED_IN_TIME = Notice(
    lambda say: say(
        "Yesterday's code is now under Past days. Finish it today, and it counts for your streak."
    )
)


def _in_the_small_hours(model: Model) -> bool:
    return (model.now.date + model.now.utc_offset) % 86400 < _SMALL_HOURS_SECONDS


def todays_record(model: Model) -> Record:
    """Start today's game."""
    return daily_record(todays_number(model), model.now.today, model.now.date)


@message("daily")
def follow_link(model: Model, argument: str) -> Model | None:
    """Go to today's code, unless last night's is still being played."""
    if argument:
        return None
    today = todays_record(model).id
    begun_today = any(one.under_way and one.record.id == today for one in model.tables.values())
    last_night = under_way(model, _TODAYS) and days_late(model, model.tables[_TODAYS].record) == 1
    if last_night and _in_the_small_hours(model) and not begun_today:
        return go_to(model, _TODAYS)
    return open_today().apply(model)


@message("daily")
def open_today(model: Model) -> Model:
    """Go to today's code. Another day that is under way at its table moves to the other."""
    today = todays_record(model)
    here, other = model.tables.get(_TODAYS), model.tables.get(_PAST)
    if here and here.record.id == today.id:
        return go_to(model, _TODAYS)
    # Today's may itself have been moved aside, while the clock showed another date.
    waiting = other if other and other.record.id == today.id and other.under_way else None
    if here and here.under_way and under_way(model, _PAST) and not waiting:
        return ask_to_replace(model, _PAST, _give_up_past_day())
    tables = {**model.tables, _TODAYS: waiting or Table.lay(today)}
    if here and (here.under_way or waiting):
        tables[_PAST] = here
    model = go_to(model._replace(tables=tables), _TODAYS)
    if here and here.under_way:
        return model._replace(notice=MOVED_IN_TIME if days_late(model, here.record) == 1 else MOVED)
    return model


def with_todays_code(model: Model) -> Model:
    """Put today's code in place of another day's that is on its table with no row played."""
    table = model.table
    unplayed = model.table_name == _TODAYS and table.playing and not model.game.turns
    if not (unplayed and days_late(model, table.record)):
        return model
    today = (open_today().apply(model) or model)._replace(dialog=model.dialog)
    if today.game.turns or not any(table.draft.row):
        return today
    # No clue has been given, so the draft suits one code as well as the other.
    return today.with_table(today.table._replace(draft=table.draft).with_memo(CARRIED_OVER, "yes"))


@message("replace")
def _give_up_past_day(model: Model) -> Model | None:
    cleared = {name: table for name, table in model.tables.items() if name != _PAST}
    return open_today().apply(giving_up(model, _PAST)._replace(tables=cleared))


@message("past-day")
def open_past_day(model: Model, number: int) -> Model:
    """Go to a past day's code, wherever it is being played."""
    record, here = daily_record(number, model.now.today, model.now.date), model.tables.get(_TODAYS)
    if here and here.record.id == record.id:
        if here.record.game.turns:
            return go_to(model, _TODAYS)
        # One game must not be at two tables.
        today = sit_at(model, _TODAYS, todays_record(model)).tables
        model = model._replace(tables=today)
    return offer(model, _PAST, record)


def beside_todays(imported: dict[str, Table], here: Mapping[str, Table]) -> dict[str, Table]:
    """Move a file's earlier day that is under way to the other table, if that has room for it."""
    theirs, ours = imported.get(_TODAYS), here.get(_TODAYS)
    if not (theirs and ours and theirs.under_way and theirs.record.number < ours.record.number):
        return imported
    if any(_PAST in tables and tables[_PAST].under_way for tables in (imported, here)):
        return imported
    return {name: table for name, table in imported.items() if name != _TODAYS} | {_PAST: theirs}
