"""How the time to open the statistics grows with the games kept, and its longest freeze."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from bench.figures import Figure
from bench.history import finished_games
from bench.lab import Lab, Visitor
from bench.tap import Finger, thirteenth_row

_OPENINGS = 3
_BARE_TAPS = 11
# The clock stops once the exact count, the charts and the history are all on screen.
_TIME_TO_OPEN = """(games) => new Promise((resolve) => {
  const start = performance.now();
  let last = start, freeze = 0;
  const isOpen = () => document.querySelector(".figures dd")?.textContent === String(games)
    && document.querySelector(".trend") && document.querySelector("[data-action=past-game]");
  function beat() {
    const now = performance.now();
    [freeze, last] = [Math.max(freeze, now - last), now];
    if (isOpen()) resolve([now - start, freeze]);
    else setTimeout(beat);
  }
  document.querySelector("[data-value=statistics]").click();
  setTimeout(beat);
})"""


class _Opening(NamedTuple):
    taken: float
    longest_freeze: float


def measure(lab: Lab) -> Iterator[Figure]:
    """Compare 10,000 games with 1,000, in turns, each time on a page that has just started."""
    with lab.visitor(lab.game) as many, lab.visitor(lab.game) as few:
        many.store(finished_games(10_000))
        few.store(finished_games(1_000))
        pairs = [(_open(many, 10_000), _open(few, 1_000)) for _ in range(_OPENINGS)]
        few.store(thirteenth_row())
        finger = Finger(few.open())
        bare_tap = median(finger.press_bare_button() for _ in range(_BARE_TAPS))
    long, short = (median(one.taken for one in side) for side in zip(*pairs, strict=True))
    freeze = median(opening.longest_freeze for opening, _ in pairs)
    yield Figure("statistics of 10,000 games, against 1,000", "ms", long, short, 2, 1.2)
    yield Figure("their longest freeze, against a bare tap", "ms", freeze, bare_tap, 4, 2)


def _open(visitor: Visitor, games: int) -> _Opening:
    with visitor.open() as page:
        page.tap("#menu-button")
        page.wait_for_function(
            "() => !document.getAnimations().some((one) => one.playState === 'running')"
        )
        return _Opening(*page.evaluate(_TIME_TO_OPEN, games))
