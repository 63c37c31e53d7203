"""Takes from Babel's locale data the little that `words.formats` needs."""

from collections.abc import Mapping

from babel import Locale
from babel.dates import match_skeleton, tokenize_pattern
from babel.numbers import get_decimal_symbol, get_group_symbol

from codebreaker.words.formats import Formats

_FIELDS = {"E": "weekday", "c": "weekday", "d": "day", "M": "month", "L": "month", "y": "year"}


def formats_of(tag: str) -> Formats:
    """Return the conventions of a locale such as "pt-BR"."""
    locale = Locale.parse(tag, sep="-")
    months, weekdays = locale.months, locale.days
    return {
        "group": get_group_symbol(locale),
        "decimal": get_decimal_symbol(locale),
        "months": _in_order(months["format"]["abbreviated"]),
        "date": _template(locale, "yMMMd"),
        "long_months": _in_order(months["format"]["wide"]),
        "months_alone": _in_order(months["stand-alone"]["wide"]),
        "weekdays": _in_order(weekdays["format"]["wide"]),
        "initials": _in_order(weekdays["stand-alone"]["narrow"]),
        "first_weekday": locale.first_week_day,
        "day": _template(locale, "MMMMEEEEd"),
        "month": _template(locale, "yMMMM"),
    }


def _in_order(names: Mapping[int, str]) -> list[str]:
    return [names[number] for number in sorted(names)]


def _template(locale: Locale, fields: str) -> str:
    """Turn the locale's pattern for some fields, such as "d MMM y", into one for `str.format`."""
    patterns = locale.datetime_skeletons
    tokens = tokenize_pattern(patterns[match_skeleton(fields, patterns)].pattern)
    return "".join(one if isinstance(one, str) else f"{{{_FIELDS[one[0]]}}}" for _, one in tokens)
