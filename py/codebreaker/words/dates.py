"""Dates and fractions, as each language writes them."""

from time import gmtime

from codebreaker.words import Words


def date_in_words(say: Words, day: int) -> str:
    """Write a day, counted from 1970."""
    date = gmtime(day * 86400)
    # Translators: the twelve months, short, as they are written after a day's number.
    months = say("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return f"{date.tm_mday} {months[date.tm_mon - 1]} {date.tm_year}"


def decimal(say: Words, number: float) -> str:
    """Write a number to one decimal place."""
    # Translators: one half, in digits. Its decimal mark is used in all numbers.
    return f"{number:.1f}".replace(".", say("0.5")[1])
