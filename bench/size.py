"""The bytes that a first visit takes from the server."""

import re
from collections.abc import Iterator

from bench.figures import Figure
from bench.lab import Lab
from codebreaker.site.sources import WORKER
from e2e.hosts import Host

_FIRST_SCREEN_KB, _FIRST_SCREEN_AIM_KB = 22.4, 18
_BLOCKS_PAINT = re.compile(r'<(?:script src|link rel="stylesheet" href)="([^"]+)"')
_WORDS = re.compile(r"assets/loader-.*\.json")


def measure(lab: Lab) -> Iterator[Figure]:
    """Count every body that is sent, so that a file fetched twice counts twice."""
    game, stock = _first_visit(lab, lab.game), _first_visit(lab, lab.stock)
    # The page asks for its service worker once it is ready, and so able to give a clue.
    early = game[: [name for name, _ in game].index(WORKER)]
    yield Figure("before the first clue, against stock", "KB", _kb(early), _kb(stock), 0.55, 0.48)
    yield Figure("first visit, against stock", "KB", _kb(game), _kb(stock), 0.6, 0.52)
    yield Figure("downloads, against distinct files", "", len(game), len(dict(game)), 1)
    blocking = {"index.html", *_BLOCKS_PAINT.findall(lab.game.site["index.html"].decode())}
    sizes = dict(game)
    # A visitor in another language also waits for its words. The service worker fetches them all.
    words = max(size for name, size in sizes.items() if _WORDS.fullmatch(name))
    first = (sum(sizes[name] for name in blocking) + words) / 1000
    aim = _FIRST_SCREEN_AIM_KB / _FIRST_SCREEN_KB
    yield Figure(
        "before the first screen, against its budget", "KB", first, _FIRST_SCREEN_KB, 1, aim
    )


def _first_visit(lab: Lab, host: Host) -> list[tuple[str, int]]:
    host.sent.clear()
    with lab.visitor(host) as visitor:
        visitor.time_start()
    return [(name, size) for name, size in host.sent if size]


def _kb(sent: list[tuple[str, int]]) -> float:
    return sum(size for _, size in sent) / 1000
