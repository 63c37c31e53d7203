"""Reading JSON that may have been damaged, or written by another version."""

import json
import re
from typing import Any, TypeVar

Fields = dict[str, Any]
_T = TypeVar("_T")

VERSION = 2

_DEEPEST = 8


class DamagedError(ValueError):
    """The text is not something that the game wrote."""


class NewerError(ValueError):
    """The text was written by a later version of the game."""


def parse_json(text: str) -> object:
    """Parse JSON, refusing the deep nesting that would overflow WebAssembly's stack."""
    if text.count("[") + text.count("{") > 100:
        _refuse_deep_nesting(text)
    try:
        return json.loads(text)
    except ValueError as error:
        raise DamagedError(f"it is not JSON: {error}") from None


def _refuse_deep_nesting(text: str) -> None:
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    brackets = re.sub(r"[^][{}]+", "", "".join(outside_strings))
    for _ in range(_DEEPEST):
        brackets = brackets.replace("[]", "").replace("{}", "")
    if brackets:
        raise DamagedError("its brackets do not match, or nest too deeply")


def versioned(value: object) -> Fields:
    """Return the fields of a stored object, if this version or an earlier one wrote it."""
    if not isinstance(value, dict):
        raise DamagedError("it is not an object")
    if number_field(value, "v", range(1, 2**53)) > VERSION:
        raise NewerError(f"it has version {value['v']}")
    return value


def field(fields: Fields, name: str, kind: type[_T]) -> _T:
    """Return a field that must be there, with exactly this type."""
    value = fields.get(name)
    if type(value) is not kind:
        raise DamagedError(f"{name!r} is missing or of the wrong type")
    return value


def list_field(fields: Fields, name: str, kind: type[_T]) -> list[_T]:
    """Return a field that must be a list of this type."""
    values = field(fields, name, list)
    if any(type(value) is not kind for value in values):
        raise DamagedError(f"{name!r} holds a value of the wrong type")
    return values


def number_field(fields: Fields, name: str, allowed: range) -> int:
    """Return a field that must be a whole number in a range."""
    value = field(fields, name, int)
    if value not in allowed:
        raise DamagedError(f"{name!r} is out of range")
    return value
