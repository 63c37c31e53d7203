"""What the finished games in storage add to a start and to a tap."""

from collections.abc import Iterator
from statistics import median

from bench.figures import Figure
from bench.lab import Lab
from bench.tap import TAPS, Finger, thirteenth_row
from bench.veteran import finished_games

_LIMITS = {1_000: 1.1, 10_000: 1.25}
_STARTS = 9


def measure(lab: Lab) -> Iterator[Figure]:
    """Compare two players who are on the same row, in turns."""
    for games, limit in _LIMITS.items():
        with lab.visitor(lab.game) as veteran, lab.visitor(lab.game) as novice:
            veteran.store({**thirteenth_row(), **finished_games(games)})
            novice.store(thirteenth_row())
            starts = [(veteran.time_start(), novice.time_start()) for _ in range(1 + _STARTS)]
            long, short = Finger(veteran.open()), Finger(novice.open())
            taps = [(long.place_peg(), short.place_peg()) for _ in range(TAPS)]
        # The first start is a cold one.
        for name, pairs in (("warm start", starts[1:]), ("tap", taps)):
            many, none = map(median, zip(*pairs, strict=True))
            yield Figure(f"{name} with {games:,} games, against none", "ms", many, none, limit)
