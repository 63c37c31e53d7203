"""The name that a player signs a challenge with."""

from codebreaker.saves.settings import LONGEST_NAME

# They cannot be seen, but Persian, Indic scripts and emoji are spelt with them.
_JOINERS = "\u200c\u200d"


def tidy_name(text: str) -> str:
    """Return a name on one line and within the limit, with no control or direction character."""
    kept = "".join(one for one in text if one.isprintable() or one.isspace() or one in _JOINERS)
    return " ".join(kept.split()).strip(f" {_JOINERS}")[:LONGEST_NAME].rstrip(f" {_JOINERS}")
