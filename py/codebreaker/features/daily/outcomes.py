"""What became of each day, and the words and the sign that tell it without colour."""

from enum import StrEnum

from codebreaker.app.days import days_of
from codebreaker.app.model import Model
from codebreaker.features.daily import DAILY, todays_number
from codebreaker.rules.daily import DAILY_RULES, DAY_ZERO
from codebreaker.saves.results import Result
from codebreaker.words import Words
from codebreaker.words.formats import date_in_words


class DayState(StrEnum):
    """Its value is the day's `data-outcome`."""

    WON = "won"
    LOST = "lost"
    LATE = "late"
    UNDER_WAY = "under-way"
    UNPLAYED = "unplayed"
    TO_COME = "to-come"


ICONS = {
    DayState.WON: "check",
    DayState.LOST: "close",
    DayState.LATE: "clock",
    DayState.UNDER_WAY: "ellipsis",
}


def result_on(model: Model, number: int) -> Result | None:
    """Return a day's result, if it has one and the days have been read."""
    return days_of(model).results.get(number)


def outcome_of(model: Model, number: int) -> DayState:
    """Return what became of a day."""
    if result := result_on(model, number):
        if result.mode is not DAILY:
            return DayState.LATE
        return DayState.WON if result.won else DayState.LOST
    if number in days_of(model).begun:
        return DayState.UNDER_WAY
    return DayState.TO_COME if number > todays_number(model) else DayState.UNPLAYED


def outcome_name(say: Words, outcome: DayState) -> str:
    """Name an outcome."""
    return {
        DayState.WON: say("Cracked"),
        DayState.LOST: say("Not cracked"),
        DayState.LATE: say("Played late"),
        DayState.UNDER_WAY: say("Under way"),
    }.get(outcome) or say("Not played")


def day_report(model: Model, say: Words, number: int) -> str:
    """Say how a day went."""
    result, outcome = result_on(model, number), outcome_of(model, number)
    if not result:
        return outcome_name(say, outcome)
    if result.won:
        ending = say.plural("Cracked in {n} row", "Cracked in {n} rows", result.rows)
    else:
        ending = say("Out of rows") if result.rows == DAILY_RULES.rows else say("You gave up")
    return f"{outcome_name(say, outcome)} · {ending}" if outcome is DayState.LATE else ending


def day_title(say: Words, number: int) -> str:
    """Name a day's code. A day before the first has no number, and goes by its date."""
    if number < 1:
        return f"{say('Daily code')} · {date_in_words(say, number + DAY_ZERO)}"
    return say("Daily code {n}", n=number)
