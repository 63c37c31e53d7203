"""How the time to open the statistics grows with the games kept."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from bench.figures import Figure
from bench.lab import Lab, Visitor
from bench.stopwatch import Timing, press, timed
from bench.veteran import finished_games, history
from codebreaker.features.levels import LEVEL
from codebreaker.rules import LEVELS
from tests.support import saved

_OPENINGS = 7


def measure(lab: Lab) -> Iterator[Figure]:
    """Compare 10,000 games with 1,000, in turns, each time on a page that has just started."""
    with lab.visitor(lab.game) as many, lab.visitor(lab.game) as few:
        many.store({**saved(), **finished_games(10_000)})
        few.store({**saved(), **finished_games(1_000)})
        pairs = [(_taken(many, 10_000), _taken(few, 1_000)) for _ in range(_OPENINGS)]
    long, short = map(median, zip(*pairs, strict=True))
    yield Figure("statistics of 10,000 games, against 1,000", "ms", long, short, 2, 1.2)


def open_statistics(page: Page, games: int) -> Timing:
    """Stop the clock once Easy's exact count, the charts and the history are all on screen."""
    easy = sum((one.mode, one.game.rules) == (LEVEL, LEVELS["easy"]) for one in history(games))
    is_open = f"""document.querySelector(".figures dd")?.textContent === "{easy}"
      && document.querySelector(".trend") && document.querySelector("[data-action=past-game]")"""
    press(page, "#menu-button")
    return timed(page, "[data-value=statistics]", is_open)


def _taken(visitor: Visitor, games: int) -> float:
    with visitor.open() as page:
        return open_statistics(page, games).taken
