"""What the page's address asks for, and what it should say of the game on screen."""

from codebreaker.app.links import Link, read_link, read_parameter
from codebreaker.app.messages import Message, message
from codebreaker.app.model import Model, Notice
from codebreaker.app.opening import go_to
from codebreaker.app.registry import BOOKMARKS, LINKS, feature, referee
from codebreaker.words import first_known

UNKNOWN_LINK = Notice(
    lambda say: say(
        "This link is damaged or names no game, so it opened nothing. Ask for it to be sent again."
    ),
    warning=True,
)

# The address bar has shown any bookmark as "level=" and its name.
BOOKMARK_AT = {f"level={name}": name for name in BOOKMARKS} | {
    bookmark.address: name for name, bookmark in BOOKMARKS.items()
}


def message_in(fragment: str) -> Message | None:
    """Return what a fragment such as "#level=hard" or "#daily" asks for."""
    link = read_link(fragment)
    return link and _follow(link)


def link_to(address: str) -> Message:
    """Make the message of a button that leads to an address, such as "level=hard"."""
    name, _, argument = address.partition("=")
    return _follow(Link(name, argument))._replace(value=address)


@message("link")
def _follow(model: Model, link: Link) -> Model:
    model = model._replace(dialog=None)
    if link.name in LINKS:
        after = feature(LINKS[link.name]).links[link.name](link.argument).apply(model)
    else:
        after = go_to(model, BOOKMARK_AT.get(_written(link), ""), otherwise=UNKNOWN_LINK)
    return after or model._replace(notice=UNKNOWN_LINK)


def _written(link: Link) -> str:
    return f"{link.name}={link.argument}" if link.argument else link.name


def fragment_of(model: Model, current: str = "") -> str:
    """Return the fragment that leads back to the game on screen: the current one, if it does."""
    link = read_link(current)
    if link and model.record.id == f"{link.name}-{link.argument.rpartition('-')[2]}":
        return current
    return f"#{referee(model).address(model) or BOOKMARKS[model.bookmark].address}"


def language_in(query: str) -> str | None:
    """Return the language that a query such as "?lang=el" names."""
    return first_known([read_parameter(query, "lang")])


def without_language(query: str) -> str:
    """Return a query less its language."""
    rest = "&".join(part for part in query[1:].split("&") if not read_parameter(part, "lang"))
    return f"?{rest}" if rest else ""
