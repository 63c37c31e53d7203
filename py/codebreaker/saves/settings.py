"""The player's settings."""

import re
from typing import NamedTuple

from codebreaker.saves.names import LONGEST_NAME_BYTES

_SWITCH = ("on", "off")

CHOICES: dict[str, tuple[str, ...]] = {
    "theme": ("system", "light", "dark"),
    "clues": ("black", "red", "shapes", "numbers"),
    "marks": ("auto", "classic", "letters", "numbers", "shapes", "none"),
    "advance": _SWITCH,
    "vibration": _SWITCH,
    "shortcuts": _SWITCH,
    "count_aid": _SWITCH,
    "draft_aid": _SWITCH,
}
# Any language's tag or bookmark's name will do, so that adding one does not change the format.
NAMES = {
    "language": "auto|[a-z]{2,3}(-[A-Za-z0-9]{2,8})*",
    "table": "[a-z0-9-]{1,40}",
    "previous_table": "[a-z0-9-]{0,40}",
    "name": f".{{0,{LONGEST_NAME_BYTES}}}",
}


class Settings(NamedTuple):
    """One of its CHOICES or NAMES for each setting, and the tips that have been shown."""

    language: str = "auto"
    theme: str = "system"
    clues: str = "black"
    marks: str = "auto"
    advance: str = "on"
    vibration: str = "on"
    shortcuts: str = "on"
    count_aid: str = "off"
    draft_aid: str = "off"
    # The bookmark on screen, and the one before it.
    table: str = "easy"
    previous_table: str = ""
    seen: tuple[str, ...] = ()
    # The player's own, with which they sign a challenge.
    name: str = ""

    def choose(self, name: str, choice: str) -> "Settings":
        """Return these settings with one changed."""
        is_a_name = name in NAMES and re.fullmatch(NAMES[name], choice)
        if not is_a_name and choice not in CHOICES.get(name, ()):
            raise ValueError(f"{choice!r} is not a choice of {name}")
        return Settings(**{**self._asdict(), name: choice})
