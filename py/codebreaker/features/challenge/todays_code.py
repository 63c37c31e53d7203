"""A challenge on today's daily code. Whoever plays it has played the day, and knows its code."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.model import Model
from codebreaker.features.challenge.links import rival_in, same_code
from codebreaker.features.daily import TODAYS_TABLE
from codebreaker.features.daily.days import daily_record, days_under_way, todays_number
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store


def unplayed_day(model: Model) -> Record | None:
    """Return today's game, if the contest on screen is on its code and it has no row yet."""
    rival, number = rival_in(model.record), todays_number(model)
    if not rival or rival.origin != model.due or number in days_under_way(model):
        return None
    today = daily_record(number, model.now.today, model.record.started)
    return today if same_code(today, rival.game) else None


def with_the_day_played(model: Model) -> Model:
    """Make a contest that has just ended today's result too, if it was on today's code."""
    record, today = model.record, unplayed_day(model)
    if not today:
        return model
    result = today._replace(game=record.game, ended=record.ended, helped=record.helped)

    def keep(now: Model, store: Store) -> Model:
        store.keep(result)
        there = now.tables.get(TODAYS_TABLE.name)
        if not there or there.record.id != result.id:
            return now
        return now._replace(tables={**now.tables, TODAYS_TABLE.name: Table.lay(result)})

    return doing(model, UseStore(keep))
