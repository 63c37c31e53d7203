"""Where the board's rows are scrolled to, and when they must hold still."""

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from codebreaker.browser.dom import Element, listen

_MARGIN_PIXELS = 12
# This share of the current row may be out of sight before an edit brings it back.
_MAY_BE_HIDDEN = 0.25


class Rows:
    """Keeps the current row in view, but never moves the rows under a finger for a message."""

    def __init__(self) -> None:
        # Whether the rows that a hint cites matter more than the current one.
        self.citing = False
        self._held = False
        # Rotation, zoom, the notebook and a growing message all resize the rows.
        window.ResizeObserver.new(create_proxy(self._resized)).observe(_rows())
        # Most taps change no message, and so measure nothing.
        changes = to_js({"subtree": True, "childList": True, "characterData": True})
        window.MutationObserver.new(create_proxy(self._place_message)).observe(_message(), changes)
        listen(window, "resize", lambda _: self.hold(False))

    def hold(self, still: bool) -> None:
        """Fix the rows' height, so that the dock grows over them; or let them fit again."""
        if still != self._held:
            self._held, rows = still, _rows()
            rows.style.flex = f"0 0 {rows.getBoundingClientRect().height}px" if still else ""
            _raise_message(False)

    def follow(self) -> None:
        """Scroll to the current row, or as near as leaves the first row discussed in view."""
        self.hold(False)
        rows = _rows()
        scrolls = rows.scrollHeight > rows.clientHeight + 1
        document.documentElement.toggleAttribute("data-rows-scroll", scrolls)
        # The last played row holds the board's tab stop.
        inside = rows.querySelector("[data-state=current]") or rows.querySelector("[tabindex='0']")
        if inside:
            last = inside.closest("li")
            top = max(0, last.offsetTop + last.offsetHeight + _MARGIN_PIXELS - rows.clientHeight)
            first = rows.querySelector("[data-lit], [data-read]" if self.citing else "[data-read]")
            rows.scrollTop = min(top, first.offsetTop - 4) if first else top

    def reveal_draft(self) -> None:
        """Bring the current row back if it is out of sight."""
        rows = _rows()
        if current := rows.querySelector("[data-state=current]"):
            row, box = current.getBoundingClientRect(), rows.getBoundingClientRect()
            bottom = min(box.bottom, rows.parentElement.getBoundingClientRect().bottom)
            if max(box.top - row.top, row.bottom - bottom) > row.height * _MAY_BE_HIDDEN:
                self.follow()

    def _place_message(self, *_: object) -> None:
        """Move a message to the top of the board if, in the dock, it covers the current row."""
        rows, message = _rows(), _message()
        current = rows.querySelector("[data-state=current]")
        if not (self._held and current):
            return
        _raise_message(False)
        row, board = current.getBoundingClientRect(), rows.parentElement.getBoundingClientRect()
        if not board.bottom + 1 < row.bottom <= rows.getBoundingClientRect().bottom + 1:
            return
        # Buttons must stay under the thumb, and a long message would cover the row from above.
        if message.querySelector("button") or board.top + message.offsetHeight + 16 > row.top:
            self.follow()
        else:
            rise = message.parentElement.getBoundingClientRect().bottom - board.top
            document.documentElement.style.setProperty("--message-rise", f"{rise}px")
            _raise_message(True)

    def _resized(self, *_: object) -> None:
        if not self._held:
            self.follow()


def _raise_message(raised: bool) -> None:
    document.documentElement.toggleAttribute("data-message-raised", raised)


def _message() -> Element:
    return document.getElementById("message")


def _rows() -> Element:
    return document.getElementById("rows")
