"""Numbers and dates, as each language writes them. The build takes that from the Unicode CLDR."""

import json
from functools import cache
from time import gmtime
from typing import TypedDict

from codebreaker.words import Words, locale_file


class Formats(TypedDict):
    """One language's conventions."""

    group: str
    decimal: str
    # Short, as they are written after a day's number.
    months: list[str]
    # A template with the fields {day}, {month} and {year}.
    date: str
    # In full: after a day's number, and on their own, which some languages spell differently.
    long_months: list[str]
    months_alone: list[str]
    # From Monday, in full and as one letter.
    weekdays: list[str]
    initials: list[str]
    # The day that begins a week, counted from Monday.
    first_weekday: int
    # Templates with the fields {weekday}, {day} and {month}; and {month} and {year}.
    day: str
    month: str


@cache
def _formats(language: str) -> Formats:
    formats: Formats = json.loads(locale_file(f"{language}.json"))
    return formats


def number_in_words(say: Words, number: float, places: int = 0) -> str:
    """Write a number, with its thousands set apart, to so many decimal places."""
    formats = _formats(say.language)
    whole, point, fraction = f"{number:,.{places}f}".partition(".")
    return whole.replace(",", formats["group"]) + (point and formats["decimal"]) + fraction


def date_in_words(say: Words, day: int) -> str:
    """Write a day, counted from 1970."""
    formats, date = _formats(say.language), gmtime(day * 86400)
    month = formats["months"][date.tm_mon - 1]
    return formats["date"].format(day=date.tm_mday, month=month, year=date.tm_year)


def day_in_words(say: Words, day: int) -> str:
    """Write a day with its weekday, and without its year."""
    formats, date = _formats(say.language), gmtime(day * 86400)
    weekday, month = formats["weekdays"][date.tm_wday], formats["long_months"][date.tm_mon - 1]
    return _begun(formats["day"].format(weekday=weekday, day=date.tm_mday, month=month))


def month_in_words(say: Words, day: int) -> str:
    """Write the month and the year in which a day falls."""
    formats, date = _formats(say.language), gmtime(day * 86400)
    month = formats["months_alone"][date.tm_mon - 1]
    return _begun(formats["month"].format(month=month, year=date.tm_year))


def weekday_initial(say: Words, day: int) -> str:
    """Return the letter that stands for a day's weekday."""
    return _formats(say.language)["initials"][gmtime(day * 86400).tm_wday]


def week_of(say: Words, day: int) -> range:
    """Return the seven days of the week in which a day falls."""
    first = day - (gmtime(day * 86400).tm_wday - _formats(say.language)["first_weekday"]) % 7
    return range(first, first + 7)


def _begun(text: str) -> str:
    return text[0].upper() + text[1:]
