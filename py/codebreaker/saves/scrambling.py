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


def fingerprints(texts: list[str]) -> dict[str, int]:
    """Return the `fingerprint` of many ASCII texts, in a tenth of the time.

    Texts of one length are hashed side by side, each in 8 bytes of one long integer.
    """
    found: dict[str, int] = {}
    for length in set(map(len, texts)):
        alike = [text for text in texts if len(text) == length]
        letters, lanes = "".join(alike).encode("ascii"), bytearray(8 * len(alike))
        ones = int.from_bytes((1).to_bytes(8, "little") * len(alike), "little")
        values, mask = ones * _BASIS, ones * _MASK
        for index in range(length):
            lanes[::8] = letters[index::length]
            values = ((values ^ int.from_bytes(lanes, "little")) * _PRIME) & mask
        hashes = memoryview(values.to_bytes(len(lanes), "little")).cast("Q")
        found.update(zip(alike, hashes, strict=True))
    return found


def scramble(code: Row, key: str) -> str:
    """Write a code as letters that depend on the key."""
    value, letters = fingerprint(key), ""
    for peg in code:
        letters += _LETTERS[((peg or 0) + value) % _BASE]
        value //= _BASE
    return letters


def unscramble(letters: str, key: str) -> Row:
    """Undo `scramble`. Raises ValueError for anything but lower-case letters."""
    return tuple(shifted_back(letters, fingerprint(key)))


def shifted_back(letters: str, value: int) -> bytearray:
    """Return the pegs that some letters stand for, given the fingerprint of their key."""
    pegs = bytearray()
    for letter in letters:
        pegs.append((_LETTERS.index(letter) - value) % _BASE)
        value //= _BASE
    return pegs
