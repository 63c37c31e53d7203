"""What 10,000 finished games in storage add to a start and to a tap."""

from collections.abc import Iterator
from statistics import median

from bench.figures import Figure
from bench.lab import Lab
from bench.tap import TAPS, Finger, thirteenth_row
from bench.veteran import finished_games

_GAMES = 10_000
_STARTS = 7


def measure(lab: Lab) -> Iterator[Figure]:
    """Compare two players who are on the same row, in turns."""
    with lab.visitor(lab.game) as veteran, lab.visitor(lab.game) as novice:
        veteran.store({**thirteenth_row(), **finished_games(_GAMES)})
        novice.store(thirteenth_row())
        cold_then_warm = [(veteran.time_start(), novice.time_start()) for _ in range(1 + _STARTS)]
        long, short = Finger(veteran.open()), Finger(novice.open())
        taps = [(long.place_peg(), short.place_peg()) for _ in range(TAPS)]
    for name, pairs in (("warm start", cold_then_warm[1:]), ("tap", taps)):
        many, none = map(median, zip(*pairs, strict=True))
        yield Figure(f"{name} with {_GAMES:,} games, against none", "ms", many, none, 1.1)
