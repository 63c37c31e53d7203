"""The longest freeze during each thing that reads or writes a history of 10,000 games."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from bench.figures import Figure
from bench.lab import Lab
from bench.opening_statistics import open_statistics
from bench.stopwatch import Timing, press, timed
from bench.tap import Finger, thirteenth_row
from bench.veteran import finished_games
from tests.support import Tab, saved

_GAMES = 10_000
_ROUNDS = 3
_BARE_TAPS = 7
_YOUR_DATA = ("#menu-button", "[data-value=data]")


def measure(lab: Lab) -> Iterator[Figure]:
    """Do each thing on a page that has just started, and tap the bare button after each round."""
    full = {**saved(), **finished_games(_GAMES)}
    cases: dict[str, tuple[dict[str, str], Callable[[Page], Timing]]] = {
        "import, into an empty store": ({}, partial(_import, news=f"{_GAMES} more")),
        "import, of games already here": (full, partial(_import, news="already here")),
        "export": (full, _export),
        "statistics": (full, partial(open_statistics, games=_GAMES)),
        "calendar": (full, _open_calendar),
        "a level's first game": (full, _start_a_level),
        "erase": (full, _erase),
    }
    freezes: dict[str, list[float]] = {name: [] for name in cases}
    bare_taps = []
    with lab.visitor(lab.game) as visitor:
        for _ in range(_ROUNDS):
            for name, (items, act) in cases.items():
                visitor.store(items)
                with visitor.open() as page:
                    freezes[name].append(act(page).longest_freeze)
            visitor.store(thirteenth_row())
            with visitor.open() as page:
                finger = Finger(page)
                bare_taps += [finger.press_bare_button() for _ in range(_BARE_TAPS)]
    for name, longest in freezes.items():
        yield Figure(f"freeze: {name}", "ms", median(longest), median(bare_taps), 4, 2)


@cache
def _exported() -> bytes:
    """Return the export of the whole history, by a player who has a game at many tables."""
    tab = Tab({**saved(), **finished_games(_GAMES)})
    for link in ("level=medium", "level=hard", "devious=easy", "strict=hard", "puzzle=9", "daily"):
        tab.follow(f"#{link}").do("place 1")
    return bytes(tab.export())


def _says(selector: str, words: str) -> str:
    return f"document.querySelector('{selector}')?.textContent.includes('{words}')"


def _import(page: Page, news: str) -> Timing:
    press(page, *_YOUR_DATA)
    with page.expect_file_chooser() as chooser:
        page.tap("[data-action=import]")
    with TemporaryDirectory() as folder:
        # Given bytes, Playwright would build the file on the page's own thread.
        file = Path(folder, "export.json")
        file.write_bytes(_exported())
        return timed(page, lambda: chooser.value.set_files(file), _says("#data-news", news))


def _export(page: Page) -> Timing:
    press(page, *_YOUR_DATA)
    return timed(page, "[data-action=export]", _says("#data-news", "downloads"))


def _open_calendar(page: Page) -> Timing:
    """The Play sheet reads the days that the calendar then shows, so both are watched."""
    sheet = timed(page, "[data-value=levels]", "document.querySelector('#today [data-days]')")
    calendar = timed(page, "#today .week", _says("#streak", "best:"))
    return Timing(sheet.taken + calendar.taken, max(sheet.longest_freeze, calendar.longest_freeze))


def _start_a_level(page: Page) -> Timing:
    """A table that is new has to look for its best among the finished games."""
    press(page, "[data-value=levels]")
    page.wait_for_selector("#today [data-days]")
    is_dealt = "document.querySelector('[data-board][data-level=hard]')"
    return timed(page, "[data-action=table][data-value=hard]", is_dealt)


def _erase(page: Page) -> Timing:
    press(page, *_YOUR_DATA, "[data-value=erase]")
    return timed(page, "[data-action=erase]", _says("[data-message]", "erased"))
