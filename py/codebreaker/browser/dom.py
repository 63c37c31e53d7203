"""Small helpers over the bridge to JavaScript, where null is falsy but is not None."""

from collections.abc import Callable
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy, to_js

Element = Any
DomEvent = Any


def listen(
    target: Element, kind: str, handler: Callable[[DomEvent], None], **options: bool
) -> None:
    """Handle an event for the life of the page."""
    target.addEventListener(kind, create_proxy(handler), to_js(options))


def attribute(element: Element, name: str) -> str:
    """Return an attribute's value, or "" if there is none."""
    return str(element.getAttribute(name) or "")


def focus(selector: str) -> None:
    """Move the focus to the first match, if there is one."""
    if element := document.querySelector(selector):
        element.focus()
