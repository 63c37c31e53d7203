"""Runs long work a little at a time, so that taps stay instant."""

import asyncio
from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

from pyscript import document

_T = TypeVar("_T")
_SLICE_SECONDS = 0.008


async def in_slices(work: Generator[float | None, None, _T]) -> _T:
    """Return a generator's result, giving the browser a turn between slices.

    The work can end a slice early, by yielding the seconds for which it wants to rest.
    """
    try:
        while True:
            until, rest = perf_counter() + _SLICE_SECONDS, None
            while not rest and perf_counter() < until:
                rest = next(work)
            # A hidden tab's timers fire once a second at best.
            await asyncio.sleep(rest if rest and not document.hidden else 0)
    except StopIteration as finished:
        result: _T = finished.value
        return result
