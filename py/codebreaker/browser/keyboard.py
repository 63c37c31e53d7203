"""Key presses, and the focus that follows them."""

from typing import TYPE_CHECKING

from pyscript import document

from codebreaker.browser.dom import Element, Event, closest, focus, listen
from codebreaker.browser.painter import WHERE_PLAY_IS
from codebreaker.ui.keys import Cell, Key, respond, respond_in_notebook
from codebreaker.ui.model import Message

if TYPE_CHECKING:
    from codebreaker.browser.page import Page


class Keyboard:
    """Enter validates, unless the player has moved by keyboard to a button that it would press."""

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._clicked = ""
        listen(document, "keydown", self._pressed)

    def note_click(self, identity: str) -> None:
        """Remember the control that a pointer, rather than the keyboard, gave the focus to."""
        self._clicked = identity

    def _pressed(self, event: Event) -> None:
        # Autofill sends keydown events that have no key.
        name = getattr(event, "key", None) or ""
        if name == "Tab":
            self._clicked = ""
        if name == "Enter" and event.repeat:
            event.preventDefault()
            return
        if self._page.model.dialog or (name == "Enter" and self._presses_a_button(event)):
            return
        key = Key(name, event.code, event.ctrlKey or event.metaKey, event.altKey, event.shiftKey)
        model, note = self._page.model, closest(event, "#notebook button")
        in_notebook = respond_in_notebook(model, key, _cell(note)) if note else None
        response = in_notebook or respond(model, key, self._played_cell(event))
        if response is None:
            return
        event.preventDefault()
        if response.message:
            self._page.send(response.message, event.timeStamp)
        self._clicked = ""
        if response.focus:
            focus(
                f"#{'note' if in_notebook else 'cell'}-{response.focus.row}-{response.focus.column}"
            )
        elif not self._page.model.dialog:
            focus(WHERE_PLAY_IS)
            if response.message == Message("notebook") and not note:
                focus("#note-1-1")

    def _presses_a_button(self, event: Event) -> bool:
        control = closest(event, "button:not([data-action=slot]), a, summary")
        return bool(control) and not (self._clicked and control.id == self._clicked)

    def _played_cell(self, event: Event) -> Cell | None:
        cell = closest(event, "[data-state=played] button")
        if not cell or cell.id == self._clicked:
            return None
        return _cell(cell)


def _cell(element: Element) -> Cell:
    return Cell(*map(int, element.id.split("-")[1:]))
