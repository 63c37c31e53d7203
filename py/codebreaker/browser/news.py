"""Lifts the news out of the dock, and onto the board, when the dock has no room for it."""

from pyscript import document, window

from codebreaker.browser.dom import DomEvent, Element, listen
from codebreaker.browser.placing import GAP, Span, free_top

_SPOKEN_OF = "#rows > [data-read], #rows > [data-lit], #code [data-secret]"


class News:
    """In the dock, news may take the room of rows to come, but of nothing else."""

    def __init__(self, rows: Element) -> None:
        self._rows = rows
        self._held = False
        self._grid_top: float | None = None
        self._touched: Element = None
        listen(rows, "pointerdown", self._note_touch, passive=True)

    def hold(self, still: bool) -> None:
        """Note where things are under a finger, and let no shorter message move them; or let go."""
        self._held = still
        if still:
            self._grid_top = _grid_top()
            _set_length("--message-held", _by_id("message").getBoundingClientRect().height)
        else:
            self._touched = None
            _by_id("dock").style.removeProperty("--message-held")
            _lift(False)

    def place(self) -> bool:
        """Put the news where it fits, and say whether everything that matters is now in sight."""
        _lift(False)
        news, message = _by_id("news"), _by_id("message")
        in_the_way = self._held and (self._covers_a_row() or _grid_top() != self._grid_top)
        passing = news and news.hasAttribute("data-passing")
        if not (in_the_way or (passing and message.scrollHeight > message.clientHeight + 1)):
            return True
        return bool(news) and self._lay_on_board(news) and not (self._held and self._covers_a_row())

    def _note_touch(self, event: DomEvent) -> None:
        self._touched = event.target

    def _covers_a_row(self) -> bool:
        rows = self._rows
        *_, last = rows.querySelectorAll("[data-state=played], [data-state=current]") or [rows]
        lowest = min(last.getBoundingClientRect().bottom, rows.getBoundingClientRect().bottom)
        return bool(lowest > rows.parentElement.getBoundingClientRect().bottom + 1)

    def _lay_on_board(self, news: Element) -> bool:
        board = self._rows.parentElement.getBoundingClientRect()
        _set_length("--news-width", board.width - 2 * GAP)
        _lift(True)
        needed = [*document.querySelectorAll(_SPOKEN_OF), self._touched]
        controls = _by_id("controls").getBoundingClientRect()
        keep_clear = [
            self._seen(needed),
            [Span(controls.top, controls.bottom)] if controls.left < board.right else [],
            self._seen([self._rows.querySelector("[data-state=current]")]),
        ]
        top = free_top(news.offsetHeight, Span(board.top, window.innerHeight), keep_clear)
        if top is None:
            _lift(False)
            return False
        dock = _by_id("dock").getBoundingClientRect()
        _set_length("--news-top", top - dock.top)
        _set_length("--news-left", board.left + GAP - dock.left)
        return True

    def _seen(self, elements: list[Element]) -> list[Span]:
        """Return the parts of some elements that are not scrolled out of the board."""
        top = self._rows.parentElement.getBoundingClientRect().top
        bottom = self._rows.getBoundingClientRect().bottom
        boxes = [element.getBoundingClientRect() for element in elements if element]
        spans = [Span(max(box.top, top), min(box.bottom, bottom)) for box in boxes]
        return [span for span in spans if span.top < span.bottom]


def _grid_top() -> float | None:
    grid = _by_id("notebook")
    return round(grid.getBoundingClientRect().top) if grid else None


def _lift(lifted: bool) -> None:
    document.documentElement.toggleAttribute("data-news-lifted", lifted)


def _set_length(name: str, pixels: float) -> None:
    _by_id("dock").style.setProperty(name, f"{pixels}px")


def _by_id(name: str) -> Element:
    return document.getElementById(name)
