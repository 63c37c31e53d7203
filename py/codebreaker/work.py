"""Long work as generators, which the page runs in slices and other callers run at once."""

from collections.abc import Generator
from typing import TypeVar

_Answer = TypeVar("_Answer")

Work = Generator[None, None, _Answer]
"""Yields every few milliseconds, and returns its answer. It may be dropped at any yield."""

StoreWork = Generator[float | None, None, _Answer]
"""Work on the store, which may yield the share of it that is done."""


def finish(work: StoreWork[_Answer]) -> _Answer:
    """Do some work without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as finished:
        answer: _Answer = finished.value
        return answer


def part_of(work: StoreWork[_Answer], start: float, end: float) -> StoreWork[_Answer]:
    """Do some work as the part of a longer job that lies between two shares."""
    try:
        while True:
            done = next(work)
            yield None if done is None else start + (end - start) * done
    except StopIteration as finished:
        answer: _Answer = finished.value
        return answer
