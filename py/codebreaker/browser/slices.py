"""Runs long work a little at a time, so that taps stay instant."""

import asyncio
from time import perf_counter
from typing import TypeVar

from pyscript import document

from codebreaker.work import StoreWork

_T = TypeVar("_T")
_SLICE_SECONDS = 0.008
# Slices that follow each other at once starve the browser's timers, so some wait for a timer.
_SLICES_A_REST, _REST_SECONDS = 3, 0.004


async def in_slices(work: StoreWork[_T]) -> _T:
    """Return a generator's result, giving the browser a turn before each slice.

    If the work yields the share of it that is done, any bar that is waiting for it shows that.
    """
    slices = 0
    try:
        while True:
            # A hidden tab's timers fire once a second at best.
            rests = slices % _SLICES_A_REST == 0 and not document.hidden
            await asyncio.sleep(_REST_SECONDS if rests else 0)
            slices += 1
            until, done = perf_counter() + _SLICE_SECONDS, next(work)
            while perf_counter() < until:
                done = next(work)
            if done is not None and (bar := document.getElementById("share-done")):
                bar.value = round(done, 2)
    except StopIteration as finished:
        result: _T = finished.value
        return result
