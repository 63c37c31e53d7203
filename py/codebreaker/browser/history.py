"""Keeps the address in step with the game, and lets Back close a dialog."""

from pyscript import window

from codebreaker.ui.address import fragment_of, message_in, without_language
from codebreaker.ui.model import Message, Model

_DIALOG = "dialog"


class History:
    """An open dialog has one history entry of its own. Nothing else adds any."""

    def __init__(self, model: Model) -> None:
        # The table that the address leads to, and the address's own spelling of that.
        self._table = fragment_of(model)
        self._fragment = window.location.hash
        self._on_dialog_entry = bool(window.history.state == _DIALOG)
        self._going_back = False
        self._linked_language: str | None = None

    def follow(self, model: Model) -> None:
        """Bring the history to match a model."""
        if self._going_back:
            return
        if self._on_dialog_entry and not model.dialog:
            self._going_back = True
            window.history.back()
            return
        dropped_language = self._linked_language and not model.linked_language
        if not self._on_dialog_entry and (fragment_of(model) != self._table or dropped_language):
            self._rewrite(model)
        if not self._on_dialog_entry or model.linked_language:
            self._linked_language = model.linked_language
        elif dropped_language:
            self._rewrite(model)
        if model.dialog and not self._on_dialog_entry:
            window.history.pushState(_DIALOG, "")
            self._on_dialog_entry = True

    def moved(self, model: Model) -> Message | None:
        """Return what a move through the history asks of the game."""
        ours, left_dialog = self._going_back, self._on_dialog_entry
        self._going_back = False
        self._on_dialog_entry = bool(window.history.state == _DIALOG)
        if ours:
            return None
        fragment, self._fragment = self._fragment, window.location.hash
        if fragment != self._fragment and (message := message_in(self._fragment)):
            return message
        return Message("close") if left_dialog and model.dialog else None

    def _rewrite(self, model: Model) -> None:
        location = window.location
        query = location.search if model.linked_language else without_language(location.search)
        if fragment_of(model) != self._table:
            self._table = self._fragment = fragment_of(model)
        fragment = self._fragment
        window.history.replaceState(window.history.state, "", location.pathname + query + fragment)
