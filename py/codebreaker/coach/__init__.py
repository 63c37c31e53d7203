"""The coach. It sees only rules, rows and clues."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.coach.codes import count_codes
    from codebreaker.coach.hints import deductions
    from codebreaker.coach.steps import Step
    from codebreaker.coach.suggestions import suggest

__all__ = ["Step", "count_codes", "deductions", "suggest"]

_MODULES = {
    "Step": "steps",
    "count_codes": "codes",
    "deductions": "hints",
    "suggest": "suggestions",
}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the page can import `facts` without paying for the rest.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(__import__(f"{__name__}.{_MODULES[name]}", fromlist=[name]), name)
