"""How the time to open the statistics grows with the games kept."""

from collections.abc import Callable, Iterator
from functools import cache
from statistics import median

from playwright.sync_api import Page

from bench.figures import Figure
from bench.lab import Lab, Visitor
from bench.stopwatch import Timing, press, timed
from bench.veteran import finished_games, history
from codebreaker.features.levels import LEVEL
from codebreaker.rules import LEVELS
from tests.support import Tab, saved

_OPENINGS = 7
_GAMES_SINCE = 50


def measure(lab: Lab) -> Iterator[Figure]:
    """Compare 10,000 games with 1,000, in turns, each time on a page that has just started."""
    with lab.visitor(lab.game) as many, lab.visitor(lab.game) as few:
        for name, stored, limits in (
            ("statistics", _opened_before, (2, 1.2)),
            ("their first opening", never_opened, ()),
        ):
            pairs = [
                (_taken(many, stored, 10_000), _taken(few, stored, 1_000)) for _ in range(_OPENINGS)
            ]
            long, short = map(median, zip(*pairs, strict=True))
            yield Figure(f"{name}: 10,000 games, to 1,000", "ms", long, short, *limits)


@cache
def never_opened(games: int) -> dict[str, str]:
    """Return what localStorage holds if the games have never been summed up."""
    return {**saved(), **finished_games(games)}


@cache
def _opened_before(games: int) -> dict[str, str]:
    """Return what it holds if the player last opened the statistics some games ago."""
    tab = Tab(dict(list(never_opened(games).items())[:-_GAMES_SINCE])).ask("open statistics")
    return {**tab.storage.items, **never_opened(games)}


def open_statistics(page: Page, games: int) -> Timing:
    """Stop the clock once Easy's exact count, the charts and the history are all on screen."""
    easy = sum((one.mode, one.game.rules) == (LEVEL, LEVELS["easy"]) for one in history(games))
    is_open = f"""document.querySelector(".figures dd")?.textContent === "{easy}"
      && document.querySelector(".trend") && document.querySelector("[data-action=past-game]")"""
    press(page, "#menu-button")
    return timed(page, "[data-value=statistics]", is_open)


def _taken(visitor: Visitor, stored: Callable[[int], dict[str, str]], games: int) -> float:
    visitor.store(stored(games))
    with visitor.open() as page:
        return open_statistics(page, games).taken
