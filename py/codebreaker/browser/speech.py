"""Repeats for a screen reader what the page said while a dialog kept it from being heard."""

from pyscript import document, window
from pyscript.ffi import create_proxy

# A dialog makes the page inert, and a live region must be back for a while before it is heeded.
_SPEAK_AFTER_MS = 300
_FORGET_AFTER_MS = 5000
_LINES = "#message p:not([aria-hidden]), #announcer"


class LateNews:
    """A live region of its own, which the views never draw."""

    def __init__(self) -> None:
        self._region = document.createElement("div")
        self._region.id, self._region.className = "late-news", "unseen"
        self._region.setAttribute("aria-live", "polite")
        document.body.append(self._region)
        self._heard: list[str] = []
        self._timer = 0
        self._speak_later, self._forget_later = map(create_proxy, (self._speak, self._forget))

    def dialog_opens(self) -> None:
        """Note what has been said so far."""
        self._forget()
        self._heard = _lines()

    def dialog_closed(self) -> None:
        """Say, in a moment, whatever is new."""
        self._timer = window.setTimeout(self._speak_later, _SPEAK_AFTER_MS)

    def _speak(self) -> None:
        self._region.textContent = " ".join(line for line in _lines() if line not in self._heard)
        self._timer = window.setTimeout(self._forget_later, _FORGET_AFTER_MS)

    def _forget(self) -> None:
        window.clearTimeout(self._timer)
        self._region.textContent = ""


def _lines() -> list[str]:
    return [line.textContent for line in document.querySelectorAll(_LINES) if line.textContent]
