"""Keeps a code from being read at a glance. This is not secrecy: the key is stored beside it."""

from codebreaker.rules import Row

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_BASE = len(_LETTERS)


def fingerprint(text: str) -> int:
    """Hash text with 32-bit FNV-1a, which gives the same number on every Python."""
    value = 0x811C9DC5
    # Higher bits never affect lower ones, so one mask at the end does for all. It is quicker.
    for character in map(ord, text):
        value = (value ^ character) * 0x01000193
    return value & 0xFFFFFFFF


def scramble(code: Row, key: str) -> str:
    """Write a code as letters that depend on the key."""
    value, letters = fingerprint(key), ""
    for peg in code:
        letters += _LETTERS[((peg or 0) + value) % _BASE]
        value //= _BASE
    return letters


def unscramble(letters: str, key: str) -> Row:
    """Undo `scramble`. Raises ValueError for anything but lower-case letters."""
    value, pegs = fingerprint(key), []
    for letter in letters:
        pegs.append((_LETTERS.index(letter) - value) % _BASE)
        value //= _BASE
    return tuple(pegs)
