"""A challenge on a daily code that is still to be cracked. The two are one game, at two tables."""

from codebreaker.app.html import Html
from codebreaker.app.look import Look
from codebreaker.app.model import Companion, Model
from codebreaker.board.views.parts import line
from codebreaker.features.challenge.links import rival_in, same_code
from codebreaker.features.daily import PAST_DAILY, TODAYS_TABLE
from codebreaker.features.daily.days import daily_record, in_time, todays_number
from codebreaker.saves.records import Record, Table


class SameAsTheDay(Companion):
    """Keeps the contest on screen and the day's game in step, so that neither spoils the other."""

    def settled(self, model: Model) -> Model:
        """Bring whichever game is behind up to the other."""
        contest = model.record
        if not (found := _the_day(model)):
            return model
        name, day = found
        if _follows_on(contest, day):
            mode = day.mode if in_time(model, day) else PAST_DAILY
            table = Table.lay(_brought_up_to(day._replace(mode=mode), contest))
            return model._replace(tables={**model.tables, name: table})
        if _follows_on(day, contest):
            return model.with_table(Table.lay(_brought_up_to(contest, day)))
        return model

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say so, before the first row."""
        found = _the_day(model)
        if model.game.turns or not (found and model.table.playing and in_time(model, found[1])):
            return []
        return [line(look.say("This is today's code, so it counts for your streak."))]


def _the_day(model: Model) -> tuple[str, Record] | None:
    """Return the table and the game of the contest's day, if that has been begun or is today."""
    if not (rival := rival_in(model.record)):
        return None
    for name, table in model.tables.items():
        if table.record.id == rival.origin and table.record.game.turns:
            return (name, table.record) if same_code(table.record, rival.game) else None
    there = model.tables.get(TODAYS_TABLE.name)
    if rival.origin != model.due or (there and there.under_way):
        return None
    today = daily_record(todays_number(model), model.now.today, model.record.started)
    if there and there.record.id == today.id:
        today = there.record
    return (TODAYS_TABLE.name, today) if same_code(today, rival.game) else None


def _follows_on(ahead: Record, behind: Record) -> bool:
    """Whether a game has all the rows of one that goes on, and something more."""
    rows, fewer = ahead.game.turns, behind.game.turns
    if behind.ended is not None or rows[: len(fewer)] != fewer:
        return False
    return rows != fewer or ahead.ended is not None or (ahead.helped and not behind.helped)


def _brought_up_to(behind: Record, ahead: Record) -> Record:
    helped = ahead.helped or behind.helped
    return behind._replace(game=ahead.game, ended=ahead.ended, helped=helped)
