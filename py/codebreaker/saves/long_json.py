"""Parsing megabytes of JSON a little at a time. It takes and refuses what `parse_json` does."""

import json
import re
from collections.abc import Generator

from codebreaker.saves.fields import (
    DamagedError,
    brackets_of,
    may_nest_deeply,
    refuse_deep_nesting,
    without_escapes,
)

_PIECE = 20_000
# The file, and its list of games. Whatever lies deeper is parsed whole.
_LEVELS_OPENED = 2
_CLOSERS = {"{": "}", "[": "]"}
_SPACE = re.compile("[ \t\r\n]*")
_parse_whole = json.JSONDecoder().raw_decode


def parse_long_json(text: str) -> Generator[None, None, object]:
    """Parse JSON, yielding between its parts."""
    if may_nest_deeply(text):
        yield
        refuse_deep_nesting((yield from _brackets(without_escapes(text))))
    try:
        value, end = yield from _value(text, _past_space(text, 0), _LEVELS_OPENED)
    except ValueError as error:
        raise DamagedError(f"it is not JSON: {error}") from None
    if _past_space(text, end) != len(text):
        raise DamagedError("something follows the JSON")
    return value


def _brackets(text: str) -> Generator[None, None, str]:
    found, quotes = [], 0
    for start in range(0, len(text), _PIECE):
        yield
        piece = text[start : start + _PIECE]
        # A piece that begins inside a string needs that string's opening quote.
        found.append(brackets_of('"' * (quotes % 2) + piece))
        quotes += piece.count('"')
    return "".join(found)


def _value(text: str, at: int, levels: int) -> Generator[None, None, tuple[object, int]]:
    """Return the value that begins at an index, and the index of its end."""
    closer = _CLOSERS.get(text[at : at + 1])
    if not (closer and levels):
        return _parse_whole(text, at)
    names: list[str] = []
    values: list[object] = []
    at = _past_space(text, at + 1)
    while not text.startswith(closer, at):
        if values:
            at = _past(",", text, at)
        if closer == "}":
            if not text.startswith('"', at):
                raise ValueError(f"a name is missing at {at}")
            name, at = _parse_whole(text, at)
            names.append(name)
            at = _past(":", text, _past_space(text, at))
        value, at = yield from _value(text, at, levels - 1)
        values.append(value)
        at = _past_space(text, at)
        yield
    return (dict(zip(names, values, strict=True)) if closer == "}" else values), at + 1


def _past(mark: str, text: str, at: int) -> int:
    if not text.startswith(mark, at):
        raise ValueError(f"{mark!r} is missing at {at}")
    return _past_space(text, at + 1)


def _past_space(text: str, at: int) -> int:
    found = _SPACE.match(text, at)
    return found.end() if found else at
