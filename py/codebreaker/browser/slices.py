"""Runs long work a little at a time, so that taps stay instant."""

import asyncio
from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

_T = TypeVar("_T")
_SLICE_SECONDS = 0.008


async def in_slices(work: Generator[object, None, _T]) -> _T:
    """Return a generator's result, giving the browser a turn between slices."""
    try:
        while True:
            until = perf_counter() + _SLICE_SECONDS
            while perf_counter() < until:
                next(work)
            await asyncio.sleep(0)
    except StopIteration as finished:
        result: _T = finished.value
        return result
