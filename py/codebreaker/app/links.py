"""Reads an address as it arrives from a chat, a mail or a keyboard.

web/loader/links.js is its twin; tests/app/test_links.py holds the two to the same answers.
"""

import re
from typing import NamedTuple

_LONGEST = 2000
# A link that passes through several programs may be encoded by each.
_ENCODINGS = 3
_ESCAPES = r"(?:%[0-9a-fA-F]{2})+"
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
# Not the long dashes, which join a link to the words after it.
_DASHES = "[\u2010-\u2013]"
# A name, then perhaps an argument. Whatever follows them was added on the way.
_LINK = (
    r"[^a-z0-9]*([a-z0-9]+(?:-[a-z0-9]+)*)"
    # Only a name that needs a number can do without "=": "daily 3 rows" is a boast.
    r"(?:(?: *=[ +\"'(<\[]*|(?:(?<=puzzle)|(?<=lesson)|(?<=challenge))[ :/](?=[0-9]))"
    # A number that has been broken up is kept whole, lest "4,242" or "42 42" open the wrong game.
    r"([0-9]{1,3}[^a-z0-9&?#-][0-9]{3}(?![0-9])|[0-9]+[ .][0-9]+(?![\s\S])"
    r"|(?:-*[a-z0-9])*))?"
)


class Link(NamedTuple):
    """What "#name" or "#name=argument" says, in lower case. A garbled link has no name."""

    name: str
    argument: str = ""


def read_link(fragment: str) -> Link | None:
    """Return the link in a fragment, or None if the fragment asks for nothing."""
    # Browsers add ":~:" and words to highlight; some sites add "_=_" to what they redirect.
    text = _plain(fragment).partition(":~:")[0]
    if not text.strip("#/_= "):
        return None
    found = re.match(_LINK, text)
    return Link(found[1], found[2] or "") if found else Link("")


def read_parameter(query: str, name: str) -> str:
    """Return a parameter's value in a query such as "?a=1&lang=el", or nothing."""
    parts = _plain(query).replace("?", "&").replace(";", "&").split("&")
    links = (re.match(_LINK, part) for part in parts if name in part)
    return next((found[2] or "" for found in links if found and found[1] == name), "")


def _plain(text: str) -> str:
    text = text[:_LONGEST]
    if text.isascii() and "%" not in text:
        # As most are, and then no start waits for these patterns to be compiled.
        return text.lower()
    for _ in range(_ENCODINGS):
        text = re.sub(_ESCAPES, _unescaped, text)
    return re.sub(_DASHES, "-", re.sub(_INVISIBLE, "", text)).lower()


def _unescaped(escapes: re.Match[str]) -> str:
    return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")
