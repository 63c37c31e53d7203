"""Takes from Babel's locale data the little that `words.formats` needs."""

from babel import Locale
from babel.dates import tokenize_pattern
from babel.numbers import get_decimal_symbol, get_group_symbol

from codebreaker.words.formats import Formats

_FIELDS = {"d": "{day}", "M": "{month}", "y": "{year}"}


def formats_of(tag: str) -> Formats:
    """Return the conventions of a locale such as "pt-BR"."""
    locale = Locale.parse(tag, sep="-")
    months = locale.months["format"]["abbreviated"]
    return {
        "group": get_group_symbol(locale),
        "decimal": get_decimal_symbol(locale),
        "months": [months[number] for number in range(1, 13)],
        "date": _template(locale.datetime_skeletons["yMMMd"].pattern),
    }


def _template(pattern: str) -> str:
    """Turn a pattern such as "d MMM y" into a template for `str.format`."""
    tokens = tokenize_pattern(pattern)
    return "".join(part if isinstance(part, str) else _FIELDS[part[0]] for _, part in tokens)
