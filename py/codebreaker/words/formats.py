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
