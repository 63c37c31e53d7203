"""The referees of a day's code, whether it is played on its day or later."""

from codebreaker.app.feature import Feature, Step
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import show
from codebreaker.app.model import Model
from codebreaker.app.registry import enter
from codebreaker.app.tables import play_on_at
from codebreaker.board.referee import BoardReferee
from codebreaker.board.views.parts import chips, line
from codebreaker.features.challenge.links import link_to
from codebreaker.features.daily import DAILY, DAY_ZERO, PAST_DAILY, PAST_DAYS, TODAYS_TABLE
from codebreaker.features.daily.calendar import Calendar
from codebreaker.features.daily.days import days_late, in_time
from codebreaker.features.daily.opening import (
    CARRIED_OVER,
    follow_link,
    open_today,
    with_todays_code,
)
from codebreaker.features.daily.outcomes import day_title
from codebreaker.features.daily.week import TodaysCard, WeekAfterAGame, streak_in_words
from codebreaker.features.share import SHARE
from codebreaker.saves.records import Record, Table
from codebreaker.words import Words
from codebreaker.words.formats import date_in_words, day_in_words


class DayReferee(BoardReferee):
    """A day's code, whenever it is played."""

    def game_after(self, model: Model) -> Model:
        """A day has one game, so go on to its level."""
        return play_on_at(model, model.record.board)

    def game_title(self, say: Words, record: Record) -> str:
        """Name a game by its day's number."""
        return day_title(say, record.number)

    def heading(self, say: Words, record: Record) -> str:
        """Add the day's number to the title, as the loader's today.js does."""
        title = TODAYS_TABLE.title(say)
        return f"{title} {record.number}" if record.number > 0 else title

    def link_to_share(self, model: Model) -> str:
        """Lead to this very code, which #daily does only on its day."""
        record = model.record
        return link_to(record) if days_late(model, record) else TODAYS_TABLE.address

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say which day this is, and whether it counts."""
        say, record = look.say, model.record
        if not model.table.playing:
            # The card under the result shows this, but is not read out.
            told = f"{self.game_title(say, record)}. {streak_in_words(model, say)}"
            return [h("p", {"class": "unseen"}, told)]
        day = record.number + DAY_ZERO
        if not in_time(model, record):
            text = say("{date} · does not count for your streak", date=date_in_words(say, day))
        elif days_late(model, record) == 1:
            text = say("Yesterday's code · counts if you crack it today")
        else:
            text = say("{date} · counts for your streak", date=day_in_words(say, day))
        drawn = [h("p", {"id": "which-day"}, text)]
        if model.table.memo(CARRIED_OVER) and len(model.game.turns) <= 1:
            drawn.append(line(say("Midnight has passed, so this is now today's code.")))
        if model.due_elsewhere and model.table_name == TODAYS_TABLE.name:
            drawn.append(chips((open_today(), say("Play today's code"))))
        return drawn


class PastDayReferee(DayReferee):
    """A day's code that is played too late to count."""

    def standing(self, say: Words, table: Table) -> str:
        """Say which day it was, and that it does not count."""
        date = date_in_words(say, table.record.number + DAY_ZERO)
        return say("{date} · played late, so not in your streak", date=date)


class DailyReferee(DayReferee):
    """A day's code that was opened on its day."""

    def on_arrival(self, model: Model) -> Model:
        """An earlier code that was opened but not played gives way to today's."""
        return with_todays_code(model)

    def validate(self, model: Model) -> Model:
        """Play a row by the clock as it is now, since midnight may only just have passed."""
        model = with_todays_code(model)
        if not in_time(model, model.record):
            model = model.with_record(model.record._replace(mode=PAST_DAILY))
        return super().validate(model)

    def game_after(self, model: Model) -> Model:
        """Go to today's code if that is still to be played. Today's is never dealt twice."""
        today = open_today().apply(model) if model.due_elsewhere else None
        return today or super().game_after(model)

    def next_step(self, say: Words, table: Table) -> Step:
        """Everyone has the same code today, so a result is for sharing."""
        return Step(enter(SHARE), SHARE.label(say), icon="share")


FEATURE = Feature(
    {PAST_DAYS: show(Calendar())},
    {DAILY: DailyReferee(), PAST_DAILY: PastDayReferee()},
    {"daily": follow_link},
    WeekAfterAGame(),
    TodaysCard(),
)
