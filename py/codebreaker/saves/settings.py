"""The player's settings."""

import re
from typing import NamedTuple

from codebreaker.saves.modes import TABLES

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
    "table": TABLES,
}


class Settings(NamedTuple):
    """The language, one of CHOICES for each other setting, and the tips that have been shown."""

    language: str = "auto"
    theme: str = "system"
    clues: str = "black"
    marks: str = "auto"
    advance: str = "on"
    vibration: str = "on"
    shortcuts: str = "on"
    count_aid: str = "off"
    draft_aid: str = "off"
    table: str = "easy"
    seen: tuple[str, ...] = ()

    def choose(self, name: str, choice: str) -> "Settings":
        """Return these settings with one changed."""
        # Any language's code will do here, so that adding a language does not change the format.
        is_language = name == "language" and re.fullmatch("auto|[a-z]{2,3}", choice)
        if not is_language and choice not in CHOICES.get(name, ()):
            raise ValueError(f"{choice!r} is not a choice of {name}")
        return Settings(**{**self._asdict(), name: choice})
