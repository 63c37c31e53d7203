"""Reading and writing the part of the page's address that the game owns."""

from codebreaker.ui.links import read_link, read_parameter
from codebreaker.ui.model import Message, Model
from codebreaker.words import first_known

# A link's name, and the action that it sends.
_PLAIN_LINKS = {"daily": "daily", "helper": "helper"}
_LINKS_WITH_ARGUMENT = {"level": "table", "puzzle": "puzzle", "challenge": "challenge"}


def message_in(fragment: str) -> Message | None:
    """Return what a fragment such as "#level=hard" or "#daily" asks for."""
    link = read_link(fragment)
    if link is None:
        return None
    action = (_LINKS_WITH_ARGUMENT if link.argument else _PLAIN_LINKS).get(link.name)
    return Message(action, link.argument) if action else Message("unknown-link")


def fragment_of(model: Model) -> str:
    """Return the fragment that leads back to the table on screen."""
    if model.table_name == "puzzle":
        return f"#puzzle={model.table.record.number}"
    own_address = model.table_name in ("daily", "helper")
    return f"#{model.table_name}" if own_address else f"#level={model.table_name}"


def language_in(query: str) -> str | None:
    """Return the language that a query such as "?lang=el" names."""
    return first_known([read_parameter(query, "lang")])


def without_language(query: str) -> str:
    """Return a query less its language."""
    rest = "&".join(part for part in query[1:].split("&") if not read_parameter(part, "lang"))
    return f"?{rest}" if rest else ""
