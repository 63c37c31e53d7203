"""Reading JSON that may have been damaged, or written by another version."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

Fields = dict[str, Any]
_T = TypeVar("_T")

VERSION = 1
# MIGRATIONS[n](kind, fields) turns version n of a kind, such as "record" or "table", into n + 1.
MIGRATIONS: dict[int, Callable[[str, Fields], Fields]] = {}

_DEEPEST = 8


class DamagedError(ValueError):
    """The text is not something that the game wrote."""


class NewerError(ValueError):
    """The text was written by a later version of the game."""


def parse_json(text: str) -> object:
    """Parse JSON, refusing the deep nesting that would overflow WebAssembly's stack."""
    if may_nest_deeply(text):
        refuse_deep_nesting(brackets_of(without_escapes(text)))
    try:
        return json.loads(text)
    except ValueError as error:
        raise DamagedError(f"it is not JSON: {error}") from None


def may_nest_deeply(text: str) -> bool:
    """Whether a text has enough brackets to be worth checking."""
    return text.count("[") + text.count("{") > 100


def without_escapes(text: str) -> str:
    """Return JSON in which every quote begins or ends a string."""
    return text.replace("\\\\", "").replace('\\"', "")


def brackets_of(unescaped: str) -> str:
    """Return the brackets that are outside strings."""
    return re.sub(r"[^][{}]+", "", "".join(unescaped.split('"')[::2]))


def refuse_deep_nesting(brackets: str) -> None:
    """Raise DamagedError unless these brackets match, and nest only a few deep."""
    for _ in range(_DEEPEST):
        brackets = brackets.replace("[]", "").replace("{}", "")
    if brackets:
        raise DamagedError("its brackets do not match, or nest too deeply")


def upgraded(kind: str, value: object) -> Fields:
    """Return a stored object's fields in today's version."""
    if not isinstance(value, dict):
        raise DamagedError(f"the {kind} is not an object")
    version = field(value, "v", int)
    if version > VERSION:
        raise NewerError(f"the {kind} has version {version}")
    for step in range(version, VERSION):
        if step not in MIGRATIONS:
            raise DamagedError(f"there was no version {version}")
        value = MIGRATIONS[step](kind, value)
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
