"""Reading and writing the part of the page's address that the game owns."""

from codebreaker.ui.model import Message, Model
from codebreaker.words import first_known


def message_in(fragment: str) -> Message | None:
    """Return what a fragment such as "#level=hard" or "#daily" asks for."""
    if level := _parameter(fragment, "level").lower():
        return Message("table", level)
    name = fragment[1:].replace("%3", "=").partition("=")[0].partition("&")[0].partition("?")[0]
    action = name.lower().rstrip(".,;:!)/")
    if action in ("puzzle", "challenge"):
        return Message(action, _parameter(fragment.lower(), action))
    return Message(action) if action in ("daily", "helper") else None


def fragment_of(model: Model) -> str:
    """Return the fragment that leads back to the table on screen."""
    if model.table_name == "puzzle":
        return f"#puzzle={model.table.record.number}"
    own_address = model.table_name in ("daily", "helper")
    return f"#{model.table_name}" if own_address else f"#level={model.table_name}"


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
