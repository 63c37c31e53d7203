"""Progress: named counters that only rise, so that any two copies merge by taking the higher."""

import re
from collections.abc import Mapping

from codebreaker.saves.fields import VERSION, DamagedError, Fields, field, number_field, versioned

Progress = Mapping[str, int]
"""Features choose the names. One that is absent stands at 0."""

LONGEST_NAME = 40
_NAME = f"[a-z0-9-]{{1,{LONGEST_NAME}}}"
_VALUES = range(2**31)


def merged(ours: Progress, theirs: Progress) -> Progress:
    """Return every counter of both, each at its higher value."""
    return {**ours, **{name: value for name, value in theirs.items() if value > ours.get(name, 0)}}


def write_progress(progress: Progress) -> Fields:
    """Return the stored form of the progress."""
    return {"v": VERSION, "counters": dict(sorted(progress.items()))}


def read_progress(value: object) -> Progress:
    """Read the progress, with any counters that only a later build knows."""
    counters = field(versioned(value), "counters", dict)
    if not all(re.fullmatch(_NAME, name) for name in counters):
        raise DamagedError("a counter has no proper name")
    return {name: number_field(counters, name, _VALUES) for name in counters}
