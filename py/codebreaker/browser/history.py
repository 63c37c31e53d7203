"""Keeps the address in step with the game or the dialog, and lets Back close a dialog."""

from pyscript import window

from codebreaker.app.address import fragment_of, message_in, without_language
from codebreaker.app.messages import Message, close
from codebreaker.app.model import Model
from codebreaker.app.registry import referee

_DIALOG = "dialog"


class History:
    """An open dialog has one history entry of its own. Nothing else adds any."""

    def __init__(self, model: Model) -> None:
        self._fragment: str = window.location.hash
        self._on_dialog_entry = bool(window.history.state == _DIALOG)
        self._going_back = False
        # The fragment of the entry under the dialog's, unless a reload has lost it.
        self._beneath: str | None = None
        self._linked_language: str | None = None
        # The game that the address is known to lead to. An empty one leads to the last played.
        self._agreed = None if self._fragment else _game_on(model)

    def follow(self, model: Model) -> None:
        """Bring the history to match a model."""
        if self._going_back:
            return
        if self._on_dialog_entry and not model.dialog:
            self._going_back = True
            window.history.back()
            return
        dropped_language = self._linked_language and not model.linked_language
        # While a link's game is being made, the address is ahead of the board.
        behind = self._agreed != _game_on(model) and not model.request
        if dropped_language or (behind and not self._on_dialog_entry):
            self._rewrite(model)
        if not self._on_dialog_entry or model.linked_language:
            self._linked_language = model.linked_language
        if model.dialog and not self._on_dialog_entry:
            window.history.pushState(_DIALOG, "")
            self._on_dialog_entry, self._beneath = True, self._fragment
        if model.dialog:
            own = model.dialog.address()
            self._show_on_dialog_entry(f"#{own}" if own else self._beneath)

    def moved(self, model: Model) -> Message | None:
        """Return what a move through the history asks of the game."""
        ours, left_dialog = self._going_back, self._on_dialog_entry
        fragment, self._fragment = self._fragment, window.location.hash
        self._going_back = False
        self._on_dialog_entry = bool(window.history.state == _DIALOG)
        if fragment != self._fragment or self._fragment:
            self._agreed = None
        # Forward can reach a closed dialog's entry, whose address is as old as that dialog.
        if ours or self._on_dialog_entry:
            return None
        went_back = left_dialog and self._fragment == self._beneath
        if fragment != self._fragment and not went_back and (message := message_in(self._fragment)):
            return message
        return close() if left_dialog and model.dialog else None

    def _show_on_dialog_entry(self, fragment: str | None) -> None:
        if fragment is not None and fragment != self._fragment:
            self._fragment = fragment
            window.history.replaceState(_DIALOG, "", _address(window.location.search, fragment))

    def _rewrite(self, model: Model) -> None:
        location = window.location
        query = location.search if model.linked_language else without_language(location.search)
        if self._agreed != _game_on(model):
            self._agreed, self._fragment = _game_on(model), fragment_of(model, self._fragment)
        window.history.replaceState(window.history.state, "", _address(query, self._fragment))


def _address(query: str, fragment: str) -> str:
    # Without the origin, a path that begins with a doubled slash would name another host.
    return f"{window.location.origin}{window.location.pathname}{query}{fragment}"


def _game_on(model: Model) -> tuple[str, str]:
    # A level's next game has the same address. A day's changes at midnight.
    own = model.record.id + referee(model).address(model) if model.record.has_fixed_id else ""
    return model.bookmark, own
