"""The time from opening the page to `data-ready`."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from bench.figures import Figure
from bench.lab import Lab
from bench.link import limited

_WARM_VISITS = 3


class Condition(NamedTuple):
    """A device and its connection, and how many new visitors are timed on them."""

    name: str
    visitors: int
    slowdown: int = 1
    bits_per_second: int | None = None
    # For a warm start.
    limit: float = 0.5
    aim: float | None = None


CONDITIONS = (
    Condition("full speed", visitors=3, limit=0.35, aim=0.28),
    Condition("CPU 4x slower", visitors=1, slowdown=4),
    Condition("1.6 Mbit/s", visitors=1, bits_per_second=1_600_000),
)


def measure(lab: Lab) -> Iterator[Figure]:
    """Time the game and the stock page in turns, so that other load falls on both."""
    # The server compresses a file when first asked, which is no part of a visitor's wait.
    for host in (lab.game, lab.stock):
        with lab.visitor(host) as visitor:
            visitor.time_start()
    for condition in CONDITIONS:
        rounds = [_visits(lab, condition) for _ in range(condition.visitors)]
        cold = [visits[0] for visits in rounds]
        warm = [pair for visits in rounds for pair in visits[1:]]
        name = f"start, {condition.name}, against stock"
        yield Figure(f"cold {name}", "ms", *_medians(cold))
        yield Figure(f"warm {name}", "ms", *_medians(warm), condition.limit, condition.aim)


def _visits(lab: Lab, condition: Condition) -> list[tuple[float, float]]:
    with (
        limited(lab.game, condition.bits_per_second),
        limited(lab.stock, condition.bits_per_second),
        lab.visitor(lab.game) as game,
        lab.visitor(lab.stock) as stock,
    ):
        return [
            (game.time_start(condition.slowdown), stock.time_start(condition.slowdown))
            for _ in range(1 + _WARM_VISITS)
        ]


def _medians(pairs: list[tuple[float, float]]) -> tuple[float, float]:
    return median(game for game, _ in pairs), median(stock for _, stock in pairs)
