"""The player's settings."""

from typing import NamedTuple

from codebreaker.rules.levels import BOARDS

# Each keeps a game of its own. "archive" has a past day's code, and "past" a game being reviewed.
TABLES = (
    *BOARDS,
    "custom",
    "daily",
    "archive",
    "puzzle",
    "challenge",
    "compose",
    "helper",
    "replay",
    "past",
)
_SWITCH = ("on", "off")

CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("auto", "en", "el", "fr"),
    "theme": ("system", "light", "dark"),
    "clues": ("black", "red", "shapes", "numbers"),
    "marks": ("auto", "classic", "letters", "numbers", "shapes", "none"),
    "advance": _SWITCH,
    "vibration": _SWITCH,
    "shortcuts": _SWITCH,
    "count_aid": _SWITCH,
    "draft_aid": _SWITCH,
    "level": TABLES,
}


class Settings(NamedTuple):
    """One of CHOICES for each setting, and the tips that have been shown."""

    language: str = "auto"
    theme: str = "system"
    clues: str = "black"
    marks: str = "auto"
    advance: str = "on"
    vibration: str = "on"
    shortcuts: str = "on"
    count_aid: str = "off"
    draft_aid: str = "off"
    level: str = "easy"
    seen: tuple[str, ...] = ()

    def choose(self, name: str, choice: str) -> "Settings":
        """Return these settings with one changed."""
        if choice not in CHOICES.get(name, ()):
            raise ValueError(f"{choice!r} is not a choice of {name}")
        return Settings(**{**self._asdict(), name: choice})
