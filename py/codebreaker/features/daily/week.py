"""The week, the streak and the time to the next code: on the Play sheet, and after a game."""

from collections.abc import Iterable

from codebreaker.app.days import ReadDays, daily_streak, days_of
from codebreaker.app.feature import Card
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import AnyJob, Companion, Model
from codebreaker.app.registry import enter
from codebreaker.board.choices import continue_at
from codebreaker.board.views.parts import button, icon
from codebreaker.features.daily import PAST_DAYS, todays_number
from codebreaker.features.daily.opening import open_today
from codebreaker.features.daily.outcomes import (
    ICONS,
    DayState,
    day_report,
    day_title,
    outcome_of,
    result_on,
)
from codebreaker.rules.daily import DAY_ZERO
from codebreaker.saves.records import Record
from codebreaker.words import Words
from codebreaker.words.formats import date_in_words, day_in_words, week_of, weekday_initial


class TodaysCard(Card):
    """Today's code, at the top of the Play sheet."""

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Read the days."""
        return (ReadDays(),)

    def leads_to(self, model: Model, record: Record) -> bool:
        """Its button leads to today's game, but not to an earlier day's."""
        return record.id == model.due

    def draw(self, model: Model, look: Look) -> Html:
        """Draw the day, its code's name, the week, and the way in."""
        say, number = look.say, todays_number(model)
        title = day_title(say, number) if number > 0 else say("Daily code")
        news = _todays_news(model, say)
        date = say("Today · {date}", date=day_in_words(say, model.now.today))
        return h(
            "section",
            {"id": "today", "class": "card feature", "aria-labelledby": "today-title"},
            h(
                "div",
                {"class": "inline"},
                h("p", {"class": "caps grow"}, date),
                _streak(model, say),
            ),
            h("h3", {"id": "today-title", "class": "display"}, title),
            h("p", {"class": "fine"}, news) if news else None,
            _week(model, say),
            _way_in(model, say),
        )


class WeekAfterAGame(Companion):
    """Under a day's result, and under any result that has been left overnight."""

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Read the days."""
        return (ReadDays(),)

    def end_card(self, model: Model, look: Look) -> Html:
        """Draw the week and the streak, with today's code or else the time to the next."""
        say = look.say
        news = say("Today's code is waiting") if model.due else time_to_next_code(model, say)
        return h(
            "div",
            {"id": "day-card", "class": "card feature" if model.due else "card"},
            _week(model, say),
            _streak(model, say),
            h("p", {}, news),
            _way_in(model, say) if model.due else None,
        )


def time_to_next_code(model: Model, say: Words) -> str:
    """Say how long it is until midnight. A minute that has begun counts whole."""
    minutes_gone = (model.now.date + model.now.utc_offset) % 86400 // 60
    hours, minutes = divmod(24 * 60 - minutes_gone - model.now.clock_change // 60, 60)
    if not hours:
        return say("Next code in {minutes} min", minutes=minutes)
    return say("Next code in {hours} h {minutes} min", hours=hours, minutes=minutes)


def streak_in_words(model: Model, say: Words) -> str:
    """Give the streak and the best one, once the days have been read."""
    streak = daily_streak(model)
    return say("Streak: {n} · best: {best}", n=streak.current, best=streak.best) if streak else ""


def _todays_news(model: Model, say: Words) -> str:
    number = todays_number(model)
    if number < 1:
        return say("Is this device's date right? {date}", date=date_in_words(say, model.now.today))
    if not model.due:
        report = [day_report(model, say, number)] if result_on(model, number) else []
        return " · ".join([*report, time_to_next_code(model, say)])
    begun = days_of(model).begun.get(number)
    return continue_at(say, begun) if begun else ""


def _way_in(model: Model, say: Words) -> Html:
    number = todays_number(model)
    label = say("Continue") if number in days_of(model).begun else say("Play")
    label = label if model.due else say("Result")
    name = f"{label}: {day_title(say, number)}"
    attributes = {"class": "primary" if model.due else "button", "aria-label": name}
    return button(open_today(), attributes, label)


def _streak(model: Model, say: Words) -> Html:
    streak, words = daily_streak(model), streak_in_words(model, say)
    if not streak:
        return h("span", {"class": "streak"})
    attributes = {"class": "streak", "role": "img", "aria-label": words, "title": words}
    return h(
        "span", {**attributes, "data-days": streak.current}, icon("flame"), str(streak.current)
    )


def _week(model: Model, say: Words) -> Html:
    """Draw this week's days, as a button that opens the calendar."""
    days = week_of(say, model.now.today)
    told = [
        f"{day_in_words(say, day)}: {day_report(model, say, day - DAY_ZERO)}"
        for day in days
        if day <= model.now.today
    ]
    name = PAST_DAYS.label(say)
    read_out = h("span", {"class": "unseen"}, ". ".join([name, *told]))
    discs = [_disc(model, say, day) for day in days]
    return button(enter(PAST_DAYS), {"class": "week", "title": name}, read_out, *discs)


def _disc(model: Model, say: Words, day: int) -> Html:
    outcome, result = outcome_of(model, day - DAY_ZERO), result_on(model, day - DAY_ZERO)
    inside: Html | str = weekday_initial(say, day)
    if result and outcome is DayState.WON:
        inside = str(result.rows)
    elif outcome in ICONS:
        inside = icon(ICONS[outcome])
    attributes = {"data-outcome": outcome, "data-today": day == model.now.today}
    return h("span", {"class": "day", "aria-hidden": "true", **attributes}, inside)
