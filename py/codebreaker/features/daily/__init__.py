"""One code a day, the same for everyone, and the codes of past days."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Entrance, Place, Spec, TableSpec
from codebreaker.rules import Rules
from codebreaker.saves.modes import Mode
from codebreaker.words import Words

# 1 January 2024 is number 1.
DAY_ZERO = 19722
# Medium, spelt out: a change to the levels must not change a day's code.
RULES = Rules(pegs=5, colours=8, rows=12, max_copies=1)

DAILY = Mode("daily", home="daily", counted=True, numbered=True, dated=True)
PAST_DAILY = Mode("past-daily", home="daily", numbered=True)

TODAYS_TABLE = TableSpec(
    "daily", lambda say: say("Daily"), DAILY, RULES, own_address="daily", day_zero=DAY_ZERO
)
PAST_TABLE = TableSpec("past-daily", lambda say: say("Past day"), PAST_DAILY, RULES)


def _todays_news(model: Model, say: Words) -> str:
    table = model.tables.get(TODAYS_TABLE.name)
    if not table or table.record.number != model.now.today - DAY_ZERO:
        return ""
    if table.under_way:
        return say("On row {n}", n=len(table.record.game.turns) + 1)
    return "" if table.playing else say("Done ✓")


TODAY = Entrance(Place.MORE_WAYS, "daily", "", lambda say: say("Daily code"), detail=_todays_news)
PAST_DAYS = Entrance(Place.MORE_WAYS, "open", "past-days", lambda say: say("Past days"))

SPEC = Spec((TODAY, PAST_DAYS), (TODAYS_TABLE, PAST_TABLE), (DAILY, PAST_DAILY), links=("daily",))
