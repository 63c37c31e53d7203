"""How the time to open the statistics grows with the games kept."""

from collections.abc import Iterator
from statistics import median

from bench.figures import Figure
from bench.history import finished_games
from bench.lab import Lab, Visitor

_OPENINGS = 3
_TIME_TO_FIGURES = """() => new Promise((resolve) => {
  const start = performance.now();
  const check = () => document.querySelector(".figures") && resolve(performance.now() - start);
  new MutationObserver(check).observe(document.body, { subtree: true, childList: true });
  document.querySelector("[data-value=statistics]").click();
})"""


def measure(lab: Lab) -> Iterator[Figure]:
    """Compare 10,000 games with 1,000, in turns, each time on a page that has just started."""
    with lab.visitor(lab.game) as many, lab.visitor(lab.game) as few:
        many.store(finished_games(10_000))
        few.store(finished_games(1_000))
        pairs = [(_open(many), _open(few)) for _ in range(_OPENINGS)]
    long, short = map(median, zip(*pairs, strict=True))
    yield Figure("statistics of 10,000 games, against 1,000", "ms", long, short, 10)


def _open(visitor: Visitor) -> float:
    with visitor.open() as page:
        page.tap("#menu-button")
        return float(page.evaluate(_TIME_TO_FIGURES))
