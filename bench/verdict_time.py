"""How long after an Extreme game's last row its verdicts are on the board."""

from collections.abc import Iterator

from bench.figures import Figure
from bench.lab import Lab
from bench.stopwatch import timed
from codebreaker.rules import LEVELS, format_row
from tests.coach.players import played_game
from tests.support import CODES, saved

_GAMES = 5
_A_SECOND = 1000


def measure(lab: Lab) -> Iterator[Figure]:
    """End games of random rows, each of which must be weighed as a probe, with no coach loaded."""
    rules, times = LEVELS["extreme"], []
    with lab.visitor(lab.game) as visitor:
        for seed in range(_GAMES):
            rows = [format_row(turn.row) for turn in played_game(rules, "random", seed)[:-1]]
            visitor.store(saved("extreme", rows, CODES["extreme"]))
            with visitor.open() as page:
                arrived = "document.querySelector('[data-verdict]')"
                times.append(timed(page, "[data-action=validate]", arrived).taken)
    yield Figure("slowest verdicts on Extreme, to a second", "ms", max(times), _A_SECOND, 1)
