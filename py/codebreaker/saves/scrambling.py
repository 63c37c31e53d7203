"""Keeps a code from being read at a glance. This is not secrecy: the key is stored beside it."""

from collections.abc import Sequence

from codebreaker.rules import Row

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_BASE = len(_LETTERS)
_BASIS, _PRIME, _MASK = 0x811C9DC5, 0x01000193, 0xFFFFFFFF
LANE = 8
# Multiplying and shifting by these divides any 32-bit number by 26, and stays within a lane.
_RECIPROCAL, _RECIPROCAL_BITS = 0x4EC4EC4F, 35
_PLACE_IN_ALPHABET = bytes([(byte - ord("a")) % _BASE for byte in range(256)])


def fingerprint(text: str) -> int:
    """Hash text with 32-bit FNV-1a, which gives the same number on every Python."""
    value = _BASIS
    for character in text:
        value = ((value ^ ord(character)) * _PRIME) & _MASK
    return value


def fingerprints(texts: Sequence[str]) -> dict[str, int]:
    """Return the `fingerprint` of many ASCII texts, in a tenth of the time.

    Texts of one length are hashed side by side, each in a lane of one long integer.
    """
    found: dict[str, int] = {}
    for length in set(map(len, texts)):
        alike = [text for text in texts if len(text) == length]
        letters, lanes = "".join(alike).encode("ascii"), bytearray(LANE * len(alike))
        ones = _ones(len(alike))
        values, mask = ones * _BASIS, ones * _MASK
        for index in range(length):
            lanes[::LANE] = letters[index::length]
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
    value, pegs = fingerprint(key), []
    for letter in letters:
        pegs.append((_LETTERS.index(letter) - value) % _BASE)
        value //= _BASE
    return tuple(pegs)


def unscramble_all(codes: Sequence[str], keys: Sequence[str]) -> bytes:
    """Undo `scramble` for many codes of lower-case letters, side by side as in `fingerprints`.

    Each code's pegs begin `LANE` bytes after the last one's.
    """
    found = fingerprints(keys)
    lanes = b"".join([found[key].to_bytes(LANE, "little") for key in keys])
    values = int.from_bytes(lanes, "little")
    mask, shifts = _ones(len(keys)) * (_MASK >> 3), 0
    for slot in range(LANE):
        quotients = (values * _RECIPROCAL >> _RECIPROCAL_BITS) & mask
        shifts |= (values - quotients * _BASE) << 8 * slot
        values = quotients
    letters = "".join([code.ljust(LANE, "a") for code in codes]).encode("ascii")
    shifted = int.from_bytes(letters, "little") - shifts
    return shifted.to_bytes(len(letters), "little").translate(_PLACE_IN_ALPHABET)


def _ones(lanes: int) -> int:
    return int.from_bytes((1).to_bytes(LANE, "little") * lanes, "little")
