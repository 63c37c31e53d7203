"""Long work on the store: a generator that yields the share of it that is done, or None."""

from collections.abc import Generator
from typing import TypeVar

_Answer = TypeVar("_Answer")
StoreWork = Generator[float | None, None, _Answer]


def part_of(work: StoreWork[_Answer], start: float, end: float) -> StoreWork[_Answer]:
    """Do some work as the part of a longer job that lies between two shares."""
    try:
        while True:
            done = next(work)
            yield None if done is None else start + (end - start) * done
    except StopIteration as finished:
        answer: _Answer = finished.value
        return answer


def at_once(work: StoreWork[_Answer]) -> _Answer:
    """Do some work without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as finished:
        answer: _Answer = finished.value
        return answer
