"""Key presses, and the focus that follows them."""

from typing import TYPE_CHECKING

from pyscript import document

from codebreaker.browser.dom import Event, closest, focus, listen
from codebreaker.browser.painter import WHERE_PLAY_IS
from codebreaker.ui.keys import Cell, Key, respond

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
        response = respond(self._page.model, key, self._played_cell(event))
        if response is None:
            return
        event.preventDefault()
        if response.message:
            self._page.send(response.message, event.timeStamp)
        self._clicked = ""
        if response.focus:
            focus(f"#cell-{response.focus.row}-{response.focus.column}")
        elif not self._page.model.dialog:
            focus(WHERE_PLAY_IS)

    def _presses_a_button(self, event: Event) -> bool:
        control = closest(event, "button:not([data-action=slot]), a")
        return bool(control) and control.id != self._clicked

    def _played_cell(self, event: Event) -> Cell | None:
        cell = closest(event, "[data-state=played] button")
        if not cell or cell.id == self._clicked:
            return None
        return Cell(*map(int, cell.id.split("-")[1:]))
