"""Rows of pegs, and their notation."""

import re

from codebreaker.rules.errors import RuleError

Row = tuple[int | None, ...]
"""One item a slot: a colour from 1 to 10, or None where the slot is empty."""

CLASSIC_LETTERS = ("Ro", "Ja", "Bl", "Or", "Vi", "Ve", "Ma", "No", "Cy", "Fu")
DIGITS = "1234567890"
PALETTE = range(1, len(DIGITS) + 1)
LONGEST_NOTATION = 200

_SYMBOLS: dict[str, int | None] = {
    **dict(zip(DIGITS, PALETTE, strict=True)),
    **{letters.lower(): colour for colour, letters in enumerate(CLASSIC_LETTERS, 1)},
    ".": None,
    "_": None,
}
_SYMBOL_OF_SLOT: dict[int | None, str] = {None: ".", **dict(enumerate(DIGITS, 1))}


def parse_row(text: str) -> Row:
    """Read digits (0 is the tenth colour) or classic letters; `.` or `_` is an empty slot."""
    if not isinstance(text, str):
        raise RuleError(f"a row's notation is text, not {type(text).__name__}")
    if len(text) > LONGEST_NOTATION:
        raise RuleError(f"a row's notation has at most {LONGEST_NOTATION} characters")
    groups = re.findall(r"[^\s,;\ufeff]+", text)
    if not groups:
        raise RuleError("the row is blank: write a digit, two letters or a dot for each slot")
    # In "1, 2, 10, 4" the slots are set apart, so 10 can only be the tenth colour.
    if len(groups) > 2 and all(group == "10" or group.lower() in _SYMBOLS for group in groups):
        groups = ["0" if group == "10" else group for group in groups]
    return tuple(
        _read_symbol(symbol) for group in groups for symbol in re.findall(r"[A-Za-z]{2}|.", group)
    )


def _read_symbol(symbol: str) -> int | None:
    try:
        return _SYMBOLS[symbol.lower()]
    except KeyError:
        raise RuleError(
            f"{symbol!r} is not a colour: use a digit, one of {' '.join(CLASSIC_LETTERS)}, "
            "or a dot for an empty slot"
        ) from None


def format_row(row: Row) -> str:
    """Write a row as digits, with a dot for each empty slot."""
    return "".join([_SYMBOL_OF_SLOT[peg] for peg in as_row(row)])


def as_row(row: Row, name: str = "row", colours: int = len(PALETTE)) -> Row:
    """Return a tuple or list as a row, if each of its slots is empty or holds a colour."""
    if not isinstance(row, (tuple, list)):
        raise RuleError(f"a {name} is a tuple of colours, as parse_row returns, not {row!r}")
    for peg in row:
        if peg is not None and (type(peg) is not int or not 1 <= peg <= colours):
            raise RuleError(f"the {name} has colour {peg!r}, but the colours are 1 to {colours}")
    return tuple(row)
