"""Keeps a code from being read at a glance. This is not secrecy: the key is stored beside it."""

from collections.abc import Iterator

from codebreaker.rules import Row

_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def fingerprint(text: str) -> int:
    """Hash text with 32-bit FNV-1a, which gives the same number on every Python."""
    value = 0x811C9DC5
    for character in text:
        value = ((value ^ ord(character)) * 0x01000193) & 0xFFFFFFFF
    return value


def scramble(code: Row, key: str) -> str:
    """Write a code as letters that depend on the key."""
    shifts = _shifts(key, len(code))
    return "".join(_LETTERS[((peg or 0) + next(shifts)) % len(_LETTERS)] for peg in code)


def unscramble(letters: str, key: str) -> Row:
    """Undo `scramble`. Raises ValueError for anything but lower-case letters."""
    shifts = _shifts(key, len(letters))
    return tuple((_LETTERS.index(letter) - next(shifts)) % len(_LETTERS) for letter in letters)


def _shifts(key: str, count: int) -> Iterator[int]:
    value = fingerprint(key)
    for _ in range(count):
        value, shift = divmod(value, len(_LETTERS))
        yield shift
