"""Reading and writing the part of the page's address that the game owns."""

from codebreaker.saves.store import TABLES
from codebreaker.words import first_known


def level_in(fragment: str) -> str | None:
    """Return the level that a fragment such as "#level=hard" names."""
    level = _parameter(fragment, "level").lower()
    return level if level in TABLES else None


def language_in(query: str) -> str | None:
    """Return the language that a query such as "?lang=el" names."""
    return first_known([_parameter(query, "lang")])


def without_language(query: str) -> str:
    """Return a query less its language."""
    rest = "&".join(part for part in query[1:].split("&") if not part.startswith("lang="))
    return f"?{rest}" if rest else ""


def _parameter(text: str, name: str) -> str:
    # Mail and chat programs append their own parameters, with either separator.
    parts = text[1:].replace("%3D", "=").replace("%3d", "=").replace("?", "&").split("&")
    return next((part[len(name) + 1 :] for part in parts if part.startswith(f"{name}=")), "")
