"""Finds a height at which a card covers nothing that matters. It needs no browser."""

from collections.abc import Sequence
from typing import NamedTuple

GAP = 6


class Span(NamedTuple):
    """The heights between which something lies, in pixels from the top."""

    top: float
    bottom: float


def free_top(height: float, room: Span, keep_clear: Sequence[Sequence[Span]]) -> float | None:
    """Return the highest place for a card. Later groups are covered if need be, the first never."""
    for groups in range(len(keep_clear), 0, -1):
        spans = [span for group in keep_clear[:groups] for span in group]
        for edge in sorted([room.top, *[span.bottom for span in spans]]):
            top, bottom = edge + GAP, edge + GAP + height
            is_clear = all(bottom <= span.top or span.bottom <= top for span in spans)
            if is_clear and room.top <= top and bottom <= room.bottom:
                return top
    return None
