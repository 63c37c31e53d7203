"""Where the board's rows are scrolled to, and when they must hold still."""

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from codebreaker.browser.dom import DomEvent, Element, listen
from codebreaker.browser.news import News

_MARGIN_PIXELS = 12
# This share of a row may be out of sight before it is brought back.
_MAY_BE_HIDDEN = 0.25


class Rows:
    """Keeps the current row in view, but never moves the rows under a finger for a message."""

    def __init__(self) -> None:
        # Whether the rows that a hint cites matter more than the current one.
        self.citing = False
        self._held = False
        self._news = News(_rows())
        # Rotation, zoom, the notebook and a growing message all resize the rows.
        window.ResizeObserver.new(create_proxy(self._resized)).observe(_rows())
        # Most taps change no message, and so measure nothing.
        changes = to_js({"subtree": True, "childList": True, "characterData": True})
        message = document.getElementById("message")
        window.MutationObserver.new(create_proxy(self._place_news)).observe(message, changes)
        listen(window, "resize", self._window_resized)

    def hold(self, still: bool) -> None:
        """Fix the rows' height, so that the dock grows over them; or let them fit again."""
        if still != self._held:
            self._held, rows = still, _rows()
            flex = f"0 0 {rows.getBoundingClientRect().height}px" if still else ""
            self._news.hold(still)
            rows.style.flex = flex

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
            # A question's rows stick to the edge, and so are in view however far apart they are.
            if first and window.getComputedStyle(first).position == "sticky":
                first = rows.querySelector("[data-read]:not([data-lit])")
            rows.scrollTop = min(top, _top_of(first) - 4) if first else top

    def reveal_draft(self) -> None:
        """Bring the current row back if it is out of sight."""
        current = _rows().querySelector("[data-state=current]")
        if current and not _in_sight(current):
            self.follow()

    def cite(self, *, asked: bool) -> None:
        """Show the rows spoken of. Under a finger they move only if hidden, and `asked` for."""
        first = _rows().querySelector(".row[data-lit]")
        self.citing = bool(first)
        self._place_news()
        if not self._held or (asked and first and not _in_sight(first)):
            self.follow()

    def _place_news(self, *_: object) -> None:
        if not self._news.place() and self._held:
            # With no room left anywhere, it is better that the rows move than that they are hidden.
            self.follow()

    def _window_resized(self, _: DomEvent) -> None:
        self.hold(False)
        self._place_news()

    def _resized(self, *_: object) -> None:
        if not self._held:
            self.follow()


def _in_sight(row: Element) -> bool:
    rows = _rows()
    box, frame = row.getBoundingClientRect(), rows.getBoundingClientRect()
    bottom = min(frame.bottom, rows.parentElement.getBoundingClientRect().bottom)
    return bool(max(frame.top - box.top, box.bottom - bottom) <= box.height * _MAY_BE_HIDDEN)


def _rows() -> Element:
    return document.getElementById("rows")


def _top_of(row: Element) -> int:
    """Return where a row belongs. Its own offset says where it is pinned, if it is."""
    above = row.previousElementSibling
    return int(above.offsetTop + above.offsetHeight) if above else 0
