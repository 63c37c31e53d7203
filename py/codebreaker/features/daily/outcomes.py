"""What became of each day, and the words and the sign that tell it without colour."""

from enum import StrEnum

from codebreaker.app.days import days_of
from codebreaker.app.model import Model
from codebreaker.features.daily import DAILY, todays_number
from codebreaker.rules.daily import DAILY_RULES, DAY_ZERO
from codebreaker.saves.results import Result
from codebreaker.words import Words
from codebreaker.words.formats import date_in_words


class Outcome(StrEnum):
    """Its value is the day's `data-outcome`."""

    WON = "won"
    LOST = "lost"
    LATE = "late"
    UNDER_WAY = "under-way"
    UNPLAYED = "unplayed"
    TO_COME = "to-come"


ICONS = {
    Outcome.WON: "check",
    Outcome.LOST: "close",
    Outcome.LATE: "clock",
    Outcome.UNDER_WAY: "ellipsis",
}


def result_on(model: Model, number: int) -> Result | None:
    """Return a day's result, if it has one and the days have been read."""
    return days_of(model).results.get(number)


def outcome_of(model: Model, number: int) -> Outcome:
    """Return what became of a day."""
    if result := result_on(model, number):
        if result.mode is not DAILY:
            return Outcome.LATE
        return Outcome.WON if result.won else Outcome.LOST
    if number in days_of(model).begun:
        return Outcome.UNDER_WAY
    return Outcome.TO_COME if number > todays_number(model) else Outcome.UNPLAYED


def outcome_name(say: Words, outcome: Outcome) -> str:
    """Name an outcome."""
    return {
        Outcome.WON: say("Cracked"),
        Outcome.LOST: say("Not cracked"),
        Outcome.LATE: say("Played late"),
        Outcome.UNDER_WAY: say("Under way"),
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
    return f"{outcome_name(say, outcome)} · {ending}" if outcome is Outcome.LATE else ending


def day_title(say: Words, number: int) -> str:
    """Name a day's code. A day before the first has no number, and goes by its date."""
    if number < 1:
        return f"{say('Daily code')} · {date_in_words(say, number + DAY_ZERO)}"
    return say("Daily code {n}", n=number)
