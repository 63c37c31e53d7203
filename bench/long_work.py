"""All that reads or writes every game: its longest freeze, and how its time grows."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from bench.figures import Figure
from bench.lab import Lab
from bench.stopwatch import Timing, press, timed
from bench.tap import Finger, thirteenth_row
from bench.veteran import finished_games, history
from codebreaker.features.levels import LEVEL
from codebreaker.rules import LEVELS
from tests.support import Tab, saved

_USUAL, _LONG = 1_000, 10_000
_ROUNDS = 3
_BARE_TAPS = 7
_YOUR_DATA = ("#menu-button", "[data-value=data]")

_Case = tuple[dict[str, str], Callable[[Page], Timing]]


def measure(lab: Lab) -> Iterator[Figure]:
    """Do each thing on a page that has just started, and tap the bare button after each round."""
    usual, long = _cases(_USUAL), _cases(_LONG)
    cases = {(name, _USUAL): case for name, case in usual.items()}
    cases |= {(name, _LONG): long[name] for name in ("statistics", "import", "export")}
    timings: dict[tuple[str, int], list[Timing]] = {key: [] for key in cases}
    bare_taps = []
    with lab.visitor(lab.game) as visitor:
        for _ in range(_ROUNDS):
            for key, (items, act) in cases.items():
                visitor.store(items)
                with visitor.open() as page:
                    timings[key].append(act(page))
            visitor.store(thirteenth_row())
            with visitor.open() as page:
                finger = Finger(page)
                bare_taps += [finger.press_bare_button() for _ in range(_BARE_TAPS)]
    for (name, games), all_rounds in timings.items():
        if games == _USUAL:
            freeze = median([one.longest_freeze for one in all_rounds])
            yield Figure(f"freeze: {name}", "ms", freeze, median(bare_taps), 4)
        else:
            many, few = (median([one.taken for one in timings[name, n]]) for n in (_LONG, _USUAL))
            yield Figure(f"{name}: 10,000 games, to 1,000", "ms", many, few, 10)


def _cases(games: int) -> dict[str, _Case]:
    full = Tab({**saved(), **finished_games(games)}).storage.items
    return {
        "import": ({}, partial(_import, games=games, news=f"{games} more")),
        "import of games already here": (full, partial(_import, games=games, news="already here")),
        "export": (full, _export),
        "statistics": (full, partial(_open_statistics, games=games)),
        "calendar": (full, _open_calendar),
        "erase": (full, _erase),
    }


@cache
def _exported(games: int) -> bytes:
    """Return the export of a history, by a player who has several games under way."""
    tab = Tab({**saved(), **finished_games(games)})
    for link in ("level=medium", "level=hard", "devious=easy", "strict=hard", "puzzle=9", "daily"):
        tab.follow(f"#{link}").do("place 1")
    return bytes(tab.export())


def _open_statistics(page: Page, games: int) -> Timing:
    """Stop the clock once Easy's exact count, the charts and the history are all on screen."""
    easy = sum((one.mode, one.game.rules) == (LEVEL, LEVELS["easy"]) for one in history(games))
    is_open = f"""document.querySelector(".figures dd")?.textContent === "{easy}"
      && document.querySelector(".trend") && document.querySelector("[data-action=past-game]")"""
    press(page, "#menu-button")
    return timed(page, "[data-value=statistics]", is_open)


def _says(selector: str, words: str) -> str:
    return f"document.querySelector('{selector}')?.textContent.includes('{words}')"


def _import(page: Page, games: int, news: str) -> Timing:
    press(page, *_YOUR_DATA)
    with page.expect_file_chooser() as chooser:
        page.tap("[data-action=import]")
    with TemporaryDirectory() as folder:
        # Given bytes, Playwright would build the file on the page's own thread.
        file = Path(folder, "export.json")
        file.write_bytes(_exported(games))
        return timed(page, lambda: chooser.value.set_files(file), _says("#data-news", news))


def _export(page: Page) -> Timing:
    press(page, *_YOUR_DATA)
    return timed(page, "[data-action=export]", _says("#data-news", "downloads"))


def _open_calendar(page: Page) -> Timing:
    """The Play sheet reads the days that the calendar then shows, so both are watched."""
    sheet = timed(page, "[data-value=levels]", "document.querySelector('#today [data-days]')")
    calendar = timed(page, "#today .week", _says("#streak", "best:"))
    return Timing(sheet.taken + calendar.taken, max(sheet.longest_freeze, calendar.longest_freeze))


def _erase(page: Page) -> Timing:
    press(page, *_YOUR_DATA, "[data-value=erase]")
    return timed(page, "[data-action=erase]", _says("[data-message]", "erased"))
