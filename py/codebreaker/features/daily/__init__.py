"""One code a day, the same for everyone, and the codes of past days."""

from codebreaker.app.model import Model
from codebreaker.app.spec import HISTORY, Entrance, Place, Spec, TableSpec
from codebreaker.rules import Rules
from codebreaker.saves.modes import Mode

# 1 January 2024 is number 1.
DAY_ZERO = 19722
# Medium, spelt out: a change to the levels must not change a day's code.
RULES = Rules(pegs=5, colours=8, rows=12, max_copies=1)

DAILY = Mode("daily", home="daily", counted=True, numbered=True, dated=True)
PAST_DAILY = Mode("past-daily", home="daily", numbered=True)
MODES = (DAILY, PAST_DAILY)

TODAYS_TABLE = TableSpec(
    "daily", lambda say: say("Daily"), DAILY, RULES, own_address="daily", day_zero=DAY_ZERO
)
PAST_TABLE = TableSpec("past-daily", lambda say: say("Past day"), PAST_DAILY, RULES)


def _shows_the_week(model: Model) -> bool:
    """Whether the game has ended, and was a day's code or has been left since an earlier day."""
    record = model.record
    if record.ended is None:
        return False
    left_overnight = model.due_elsewhere and model.now.day_of(record.ended) < model.now.today
    return record.mode in MODES or (left_overnight and model.table_name != HISTORY.name)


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
    (TODAYS_TABLE, PAST_TABLE),
    MODES,
    links=("daily",),
    watches=_shows_the_week,
    has_card=True,
)
