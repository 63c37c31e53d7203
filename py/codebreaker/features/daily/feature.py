"""The referees of a day's code, whether it is played on its day or later."""

from collections.abc import Iterable

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import Feature, NextStep
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import show
from codebreaker.app.model import AnyJob, Model
from codebreaker.app.opening import play_on_at
from codebreaker.app.registry import enter
from codebreaker.board.referee import BoardReferee
from codebreaker.board.views.parts import chips
from codebreaker.features.challenge import SHARE
from codebreaker.features.daily import DAILY, PAST_DAILY, PAST_DAYS, TODAY, todays_number
from codebreaker.features.daily.calendar import Calendar
from codebreaker.features.daily.flawless import CountFlawlessDays
from codebreaker.features.daily.opening import follow_link, in_time, open_today, turned_to_today
from codebreaker.features.daily.outcomes import day_title
from codebreaker.features.daily.week import TodaysCard, WeekAfterAGame, streak_in_words
from codebreaker.rules.daily import DAY_ZERO
from codebreaker.saves.records import Record
from codebreaker.saves.verdicts import is_flawless, kept_credit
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
        title = TODAY.title(say)
        return f"{title} {record.number}" if record.number > 0 else title

    def address(self, model: Model) -> str:
        """Today's game has the address that leads to the next one tomorrow."""
        is_today = model.record.number == todays_number(model)
        return TODAY.address if is_today else self.link_to_share(model)

    def link_to_share(self, model: Model) -> str:
        """Lead to this very day, whenever the link is opened."""
        return f"{TODAY.address}={model.record.number}"

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say which day this is, and whether it counts."""
        say, record = look.say, model.record
        if not model.table.playing:
            # The card under the result shows this, but is not read out.
            told = f"{self.game_title(say, record)}. {streak_in_words(model, say)}"
            return [h("p", {"class": "unseen"}, told)]
        day, late = record.number + DAY_ZERO, todays_number(model) - record.number
        if in_time(model, record) and late == 1:
            text = say("Yesterday's code · counts if you crack it today")
        elif in_time(model, record):
            text = say("{date} · counts for your streak", date=day_in_words(say, day))
        elif late == 1:
            text = say("Yesterday's code · does not count for your streak")
        else:
            text = say("{date} · does not count for your streak", date=date_in_words(say, day))
        drawn = [h("p", {"id": "which-day"}, text)]
        if model.due_elsewhere and (late == 1 or (late > 0 and record.mode is DAILY)):
            drawn.append(chips((open_today(), say("Play today's code"))))
        return drawn


class PastDayReferee(DayReferee):
    """A day's code that is played too late to count."""

    def standing(self, say: Words, model: Model) -> str:
        """Say which day it was, and that it does not count."""
        date = date_in_words(say, model.record.number + DAY_ZERO)
        return say("{date} · played late, so not in your streak", date=date)


class DailyReferee(DayReferee):
    """A day's code that was begun no later than its date."""

    def on_arrival(self, model: Model) -> Model:
        """At midnight, a code that was only looked at gives way to today's."""
        record = model.record
        if not (model.table.untouched and record.number < todays_number(model)):
            return model
        if record.rivals:
            # The player came for a friend's challenge, which is still there to be played.
            return model.with_record(record._replace(mode=PAST_DAILY))
        return doing(model, UseStore(turned_to_today))

    def validate(self, model: Model) -> Model:
        """Play a row. If it comes too late, the day stops counting."""
        if not in_time(model, model.record):
            model = model.with_record(model.record._replace(mode=PAST_DAILY))
        return super().validate(model)

    def game_after(self, model: Model) -> Model:
        """Go to today's code if that is still to be played. Today's is never dealt twice."""
        today = open_today().apply(model) if model.due_elsewhere else None
        return today or super().game_after(model)

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """After a flawless day, count the run."""
        flawless = is_flawless(model.record, kept_credit(model.table))
        return (CountFlawlessDays(model.record.number),) if flawless else ()

    def praise(self, say: Words, model: Model) -> str:
        """Name a run of flawless days."""
        run = model.answer(CountFlawlessDays(model.record.number)) or 0
        if run < 2:
            return super().praise(say, model)
        return say("Flawless, {n} days running", n=run)

    def next_step(self, say: Words, model: Model) -> NextStep:
        """Everyone has the same code today, so a result is for sharing."""
        return NextStep(enter(SHARE), SHARE.label(say), icon="share")


FEATURE = Feature(
    {PAST_DAYS: show(Calendar())},
    {DAILY: DailyReferee(), PAST_DAILY: PastDayReferee()},
    {"daily": follow_link},
    WeekAfterAGame(),
    TodaysCard(),
)
