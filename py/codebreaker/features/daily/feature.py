"""The referees of today's code and of past days, and the list of those."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import fill_in, show
from codebreaker.app.model import AnyJob, Dialog, Frame, Model
from codebreaker.app.tables import play_on_at, sit_at
from codebreaker.board.referee import BoardReferee
from codebreaker.board.views.parts import button, chips
from codebreaker.features.challenge.links import link_to
from codebreaker.features.daily import (
    DAILY,
    DAY_ZERO,
    PAST_DAILY,
    PAST_DAYS,
    TODAY,
    TODAYS_TABLE,
)
from codebreaker.features.daily.days import ReadDays, daily_streak
from codebreaker.features.daily.opening import (
    days_late,
    follow_link,
    open_past_day,
    open_today,
    still_its_night,
    todays_record,
)
from codebreaker.rules import Status
from codebreaker.saves.records import Record
from codebreaker.words import Words
from codebreaker.words.formats import date_in_words

_PAGE = 20


class PastDayReferee(BoardReferee):
    """A day's code, whenever it is played."""

    def game_after(self, model: Model) -> Model:
        """A day has one game, so go on to its level."""
        return play_on_at(model, model.record.board)

    def game_title(self, say: Words, record: Record) -> str:
        """Name a game by its day's number."""
        return say("Daily code {n}", n=record.number)

    def link_to_share(self, model: Model) -> str:
        """Lead to this very code, which #daily does only on its day."""
        record = model.record
        return link_to(record) if days_late(model, record) else TODAYS_TABLE.address

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say which day this is."""
        return [h("p", {}, date_in_words(look.say, model.record.number + DAY_ZERO))]


class DailyReferee(PastDayReferee):
    """A day's code, begun on its day. It counts if it is finished by the end of the next."""

    def on_arrival(self, model: Model) -> Model:
        """Put today's code in place of an earlier one that was opened but not played."""
        table = model.table
        if model.game.turns or not table.playing or not days_late(model, table.record):
            return model
        today = sit_at(model, TODAYS_TABLE.name, todays_record(model))
        # No clue has been given, so the draft suits one code as well as the other.
        return today.with_table(today.table._replace(draft=table.draft))

    def validate(self, model: Model) -> Model:
        """Play a row, on today's code if this one has been left unplayed past its night."""
        if not still_its_night(model, model.record):
            model = self.on_arrival(model)
        if days_late(model, model.record) > 1:
            model = model.with_record(model.record._replace(mode=PAST_DAILY))
        return super().validate(model)

    def game_after(self, model: Model) -> Model:
        """Offer today's code if this is another day's. Today's is never dealt twice."""
        today = open_today().apply(model) if days_late(model, model.record) else None
        return today or super().game_after(model)

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Read the days once this one has ended, to count the streak."""
        return () if model.table.playing else (ReadDays(),)

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Show the day's number or the streak, and today's code when the day has turned."""
        say, drawn = look.say, []
        if model.table.playing:
            drawn.append(h("p", {}, self.game_title(say, model.record)))
        elif days := model.answer(ReadDays()):
            streak = daily_streak(days.values(), model.now.today)
            text = say("Streak: {n} · best: {best}", n=streak.current, best=streak.best)
            drawn.append(h("p", {}, text))
        if days_late(model, model.record):
            drawn.append(chips((open_today(), say("Play today's code"))))
        return drawn


class PastDays(Dialog):
    """The days before today, with their results."""

    name = "past-days"
    frame = Frame.SCREEN

    shown: int = _PAGE

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Read the days' results."""
        return (ReadDays(),)

    def draw(self, model: Model, look: Look) -> Content:
        """List the days, latest first."""
        say, yesterday = look.say, model.now.today - DAY_ZERO - 1
        numbers = range(yesterday, max(0, yesterday - self.shown), -1)
        parts = [h("p", {"class": "fine"}, say("Past days do not count towards the streak."))]
        parts += [_day(model, say, number) for number in numbers]
        if yesterday > self.shown:
            more = fill_in("shown", "more", PastDays(self.shown + _PAGE))
            parts.append(button(more, {"id": "more", "class": "chip-button"}, say("Show more")))
        return PAST_DAYS.label(say), parts


def _day(model: Model, say: Words, number: int) -> Html:
    news = ""
    if record := (model.answer(ReadDays()) or {}).get(number):
        tick = "✓ " if record.game.status is Status.WON else ""
        news = tick + PastDayReferee().result(say, record)
    elif any(one.under_way and one.record.id == f"daily-{number}" for one in model.tables.values()):
        news = say("Under way")
    date = date_in_words(say, number + DAY_ZERO)
    return button(open_past_day(number), {"class": "item level"}, date, " ", h("em", {}, news))


FEATURE = Feature(
    {TODAY: open_today(), PAST_DAYS: show(PastDays())},
    {DAILY: DailyReferee(), PAST_DAILY: PastDayReferee()},
    {"daily": follow_link},
)
