"""One code a day, the same for everyone, and the codes of past days."""

from codebreaker.app.model import Model, Moment
from codebreaker.app.spec import HISTORY, Bookmark, Entrance, Place, Spec
from codebreaker.rules.daily import DAILY_RULES, DAY_ZERO, counts, day_id, game_of_day
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store

DAILY = Mode("daily", home="daily", counted=True, numbered=True, dated=True)
PAST_DAILY = Mode("past-daily", home="daily", own_bookmark="past-daily", numbered=True)
MODES = (DAILY, PAST_DAILY)

TODAY = Bookmark("daily", lambda say: say("Daily"), DAILY, DAILY_RULES, own_address="daily")
PAST_DAY = Bookmark("past-daily", lambda say: say("Past day"), PAST_DAILY, DAILY_RULES)


def todays_number(model: Model) -> int:
    """Return the number of today's code. It is below 1 if the clock is set before 2024."""
    return model.now.today - DAY_ZERO


def daily_record(number: int, today: int, now: int) -> Record:
    """Start a day's game. Its id is the day's, so that a day has one result on any device."""
    mode = DAILY if counts(number, today, today) else PAST_DAILY
    return Record(day_id(number), game_of_day(number), mode, now)


def table_of_day(store: Store, number: int, now: Moment) -> Table:
    """Return a day as it was left. Until it is begun, whether it counts goes by the clock."""
    fresh = daily_record(number, now.today, now.date)
    table = store.table(fresh.id) or Table.lay(fresh)
    if table.untouched and table.record.mode != fresh.mode:
        return table._replace(record=fresh._replace(rivals=table.record.rivals))
    return table


def _shows_the_week(model: Model) -> bool:
    """Whether the game has ended, and was a day's code or has been left since an earlier day."""
    record = model.record
    if record.ended is None:
        return False
    left_overnight = model.due_elsewhere and model.now.day_of(record.ended) < model.now.today
    return record.mode in MODES or (left_overnight and model.bookmark != HISTORY.name)


PAST_DAYS = Entrance(
    Place.MORE_WAYS,
    "open",
    "past-days",
    lambda say: say("Past days"),
    icon="calendar-days",
    detail=lambda _, say: say("Every daily code since the first"),
)

SPEC = Spec(
    (PAST_DAYS,),
    (TODAY, PAST_DAY),
    MODES,
    links=("daily",),
    watches=_shows_the_week,
    has_card=True,
)
