"""Runs long work a little at a time, so that taps stay instant."""

import asyncio
from time import perf_counter
from typing import TypeVar

from pyscript import document

from codebreaker.saves.work import StoreWork

_T = TypeVar("_T")
_SLICE_SECONDS = 0.008


async def in_slices(work: StoreWork[_T]) -> _T:
    """Return a generator's result, giving the browser a turn between slices.

    If the work yields the share of it that is done, any bar that is waiting for it shows that.
    """
    try:
        while True:
            until, done = perf_counter() + _SLICE_SECONDS, next(work)
            while perf_counter() < until:
                done = next(work)
            if done is not None and (bar := document.getElementById("share-done")):
                bar.value = round(done, 2)
            await asyncio.sleep(0)
    except StopIteration as finished:
        result: _T = finished.value
        return result
