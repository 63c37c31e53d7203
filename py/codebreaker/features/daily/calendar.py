"""Past days, a month at a time."""

from collections.abc import Iterable
from time import gmtime

from codebreaker.app.days import ReadDays
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import fill_in
from codebreaker.app.model import AnyJob, Dialog, Frame, Model
from codebreaker.board.views.parts import button, icon, icon_button
from codebreaker.features.daily import PAST_DAYS, todays_number
from codebreaker.features.daily.opening import open_past_day, open_today
from codebreaker.features.daily.outcomes import (
    ICONS,
    DayState,
    day_report,
    outcome_name,
    outcome_of,
)
from codebreaker.features.daily.week import streak_in_words
from codebreaker.rules.daily import DAY_ZERO
from codebreaker.words import Words
from codebreaker.words.formats import day_in_words, month_in_words, week_of, weekday_initial

_IN_THE_KEY = (DayState.WON, DayState.LOST, DayState.LATE, DayState.UNDER_WAY)


def _first_of_month(day: int) -> int:
    return day - gmtime(day * 86400).tm_mday + 1


def _months_on(first: int, months: int) -> int:
    """Return the first day of the month that is so many after the one that begins on `first`."""
    return _first_of_month(first + round(months * 365.25 / 12) + 15)


class Calendar(Dialog):
    """A month of codes, with what became of each."""

    name = "past-days"
    frame = Frame.SCREEN

    # The first day of the month shown, if the player has turned to another than today's.
    month: int | None = None

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Read the days' results."""
        return (ReadDays(),)

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the month, its key, and the rule about midnight."""
        say = look.say
        first = _first_of_month(model.now.today) if self.month is None else self.month
        key = [h("li", {}, _sample(one), outcome_name(say, one)) for one in _IN_THE_KEY]
        month = h(
            "div",
            {"id": "calendar", "class": "card"},
            _turner(model, say, first),
            _days(model, say, first),
            h("ul", {"class": "calendar-key", "aria-hidden": "true"}, *key),
        )
        rule = say(
            "A new code arrives at midnight. It counts for your streak if you begin it that day, "
            "and crack it by the end of the next."
        )
        streak = h("b", {"class": "streak"}, icon("flame"), streak_in_words(model, say))
        about = h("div", {"id": "streak", "class": "card"}, streak, h("p", {"class": "fine"}, rule))
        return PAST_DAYS.label(say), [month, about]


def _turner(model: Model, say: Words, first: int) -> Html:
    def turn(months: int, label: str, icon: str) -> Html:
        to = min(max(_months_on(first, months), DAY_ZERO + 1), _first_of_month(model.now.today))
        # It stays a button at either end, so that the focus is not lost.
        state = {"data-idle": to == first, "aria-disabled": "true" if to == first else None}
        sends = fill_in("month", months, Calendar(to))
        return icon_button(sends, icon, label, {**state, "data-repeats": True})

    return h(
        "div",
        {"id": "month", "class": "month"},
        turn(-12, say("A year earlier"), icon="chevrons-left"),
        turn(-1, say("Previous month"), icon="chevron-left"),
        h("h3", {"aria-live": "polite"}, month_in_words(say, first)),
        turn(1, say("Next month"), icon="chevron-right"),
        turn(12, say("A year later"), icon="chevrons-right"),
    )


def _days(model: Model, say: Words, first: int) -> Html:
    week, month = week_of(say, first), range(first, _months_on(first, 1))
    initials = [h("small", {"aria-hidden": "true"}, weekday_initial(say, day)) for day in week]
    blanks = [h("i")] * (first - week.start)
    cells = [_day(model, say, day, date) for date, day in enumerate(month, 1)]
    return h("div", {"id": "days", "class": "days"}, *initials, *blanks, *cells)


def _day(model: Model, say: Words, day: int, date: int) -> Html:
    number, today = day - DAY_ZERO, todays_number(model)
    outcome = outcome_of(model, number)
    if outcome is DayState.TO_COME or number < min(1, today):
        return h("span", {"class": "day", "data-outcome": DayState.TO_COME}, str(date))
    attributes = {
        "class": "day",
        "data-outcome": outcome,
        "data-today": number == today,
        "aria-current": "date" if number == today else None,
        "aria-label": f"{day_in_words(say, day)}: {day_report(model, say, number)}",
    }
    sign = [icon(ICONS[outcome])] if outcome in ICONS else []
    sends = open_today() if number == today else open_past_day(number)
    return button(sends, attributes, str(date), *sign)


def _sample(outcome: DayState) -> Html:
    return h("span", {"class": "day", "data-outcome": outcome}, icon(ICONS[outcome]))
