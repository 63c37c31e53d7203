"""The name that a player signs a challenge with."""

import re
from collections.abc import Callable
from itertools import accumulate

# In characters as a reader counts them, and in bytes: the longest emoji takes 35.
LONGEST_NAME, LONGEST_NAME_BYTES = 20, 700
# They cannot be seen, but Persian, Indic scripts and emoji are spelt with them.
_JOINERS = "\u200c\u200d"
# Scotland's flag is a black flag with invisible letters, which anywhere else could hide text.
_FLAG_OR_ANY = "(?s)\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,6}\U000e007f|."

Characters = Callable[[str], list[str]]
"""Splits text into what a reader calls characters, such as a flag or a letter with its accents."""


def tidy_name(text: str) -> str:
    """Return a name on one line, with no control or direction character."""
    kept = "".join(filter(_is_harmless, re.findall(_FLAG_OR_ANY, text)))
    return " ".join(kept.split()).strip(f" {_JOINERS}")


def _is_harmless(part: str) -> bool:
    # An emoji that is newer than Python is not printable to it.
    is_emoji = "\U0001f000" <= part[0] <= "\U0001faff"
    return is_emoji or part.isprintable() or part.isspace() or part in _JOINERS


def within_limit(text: str, characters: Characters | None) -> str:
    """Cut a name between characters. If they cannot be told apart, limit only its bytes."""
    text = text[:LONGEST_NAME_BYTES]
    parts = characters(text)[:LONGEST_NAME] if characters else list(text)
    sizes = accumulate([len(part.encode(errors="replace")) for part in parts])
    return "".join(
        [one for one, end in zip(parts, sizes, strict=True) if end <= LONGEST_NAME_BYTES]
    )
