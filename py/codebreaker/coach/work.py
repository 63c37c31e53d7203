"""Long work as generators, which the page runs in slices and other callers run at once."""

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")

Work = Generator[None, None, _T]
"""Yields every few milliseconds, and returns its result. It may be dropped at any yield."""


def finish(work: Work[_T]) -> _T:
    """Run work to its end."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: _T = done.value
        return result
