"""Where the board's rows are scrolled to, and when they must hold still."""

from pyscript import document, window
from pyscript.ffi import create_proxy

from codebreaker.browser.dom import Element, listen

_MARGIN_PIXELS = 12
# A message may cover this share of the current row before an edit brings it back.
_MAY_BE_HIDDEN = 0.25


class Rows:
    """Keeps the current row in view, but never moves the rows under a finger for a message."""

    def __init__(self) -> None:
        # Whether the rows that a hint cites matter more than the current one.
        self.citing = False
        self._held = False
        # Rotation, zoom, the notebook and a growing message all resize the rows.
        window.ResizeObserver.new(create_proxy(self._resized)).observe(_rows())
        listen(window, "resize", lambda _: self.hold(False))

    def hold(self, still: bool) -> None:
        """Fix the rows' height, so that the dock grows over them; or let them fit again."""
        if still != self._held:
            self._held, rows = still, _rows()
            rows.style.flex = f"0 0 {rows.getBoundingClientRect().height}px" if still else ""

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

    def _resized(self, *_: object) -> None:
        if not self._held:
            self.follow()


def _rows() -> Element:
    return document.getElementById("rows")
