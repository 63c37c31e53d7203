"""HTML in which text is escaped by construction, and the least that must be redrawn."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from html import escape

Attributes = Mapping[str, Hashable]
Controls = dict[tuple[object, object], object]
"""Messages, by the `data-action` and `data-value` of the controls that send them."""

_VOID = frozenset({"input", "br"})
# Every tap escapes the same few dozen texts again.
_escaped = lru_cache(maxsize=512)(escape)


# Typed, since True and 1 are equal but are written differently.
@lru_cache(maxsize=512, typed=True)
def _opening(tag: str, names: tuple[str, ...], *values: Hashable) -> str:
    written = [
        f" {name}" if value is True else f' {name}="{_escaped(str(value))}"'
        for name, value in zip(names, values, strict=True)
        if value is not None and value is not False
    ]
    return f"<{tag}{''.join(written)}>"


class Html:
    """An element. Make one with `h`; its children are elements or escaped text."""

    __slots__ = ("_controls", "_markup", "_own", "_tag", "children", "id", "opening")

    def __init__(
        self, tag: str, attributes: Attributes, children: "list[Html | str]", sends: object = None
    ) -> None:
        self.id = attributes.get("id")
        self.children = children
        self.opening: str = _opening(tag, tuple(attributes), *attributes.values())
        self._tag, self._markup = tag, self.opening if tag in _VOID else ""
        self._own: Controls = {}
        if sends:
            self._own[attributes["data-action"], attributes["data-value"] or ""] = sends
        self._controls: Controls | None = None

    @property
    def controls(self) -> Controls:
        """What each control in the element sends. It is worked out once, like the markup."""
        if self._controls is None:
            self._controls = dict(self._own)
            for child in self.children:
                if isinstance(child, Html):
                    self._controls.update(child.controls)
        return self._controls

    @property
    def markup(self) -> str:
        """The element as text. It is made on demand, since a patch needs only what changed."""
        if not self._markup:
            inside = [_escaped(c) if isinstance(c, str) else c.markup for c in self.children]
            self._markup = f"{self.opening}{''.join(inside)}</{self._tag}>"
        return self._markup


def h(tag: str, attributes: Attributes | None = None, *children: Html | str | None) -> Html:
    """Make an element. None and False leave an attribute out, and None a child."""
    return Html(tag, attributes or {}, [child for child in children if child is not None])


def changes(old: Html, new: Html) -> Iterator[Html]:
    """Yield the smallest elements with an id that hold every difference between two views."""
    if old.opening != new.opening or len(old.children) != len(new.children):
        yield new
        return
    inner = []
    for before, after in zip(old.children, new.children, strict=True):
        if before is after:
            continue
        if isinstance(before, str) or isinstance(after, str):
            if before != after:
                yield new
                return
        elif after.id and after.id == before.id:
            inner.append((before, after))
        elif before.markup != after.markup:
            yield new
            return
    for before, after in inner:
        yield from changes(before, after)
