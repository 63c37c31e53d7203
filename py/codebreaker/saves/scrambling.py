"""Keeps a code from being read at a glance. This is not secrecy: the key is stored beside it."""

from codebreaker.rules import Row

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_BASE = len(_LETTERS)
_BASIS, _PRIME, _MASK = 0x811C9DC5, 0x01000193, 0xFFFFFFFF


def fingerprint(text: str) -> int:
    """Hash text with 32-bit FNV-1a, which gives the same number on every Python."""
    value = _BASIS
    for character in text:
        value = ((value ^ ord(character)) * _PRIME) & _MASK
    return value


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
