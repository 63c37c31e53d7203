"""A measurement, its target, and its line in the report."""

from typing import NamedTuple

_LINE = "{:<46}{:>11}{:>11}{:>7}{:>7}{:>6}  {}"
HEADING = _LINE.format("", "measured", "against", "ratio", "limit", "aim", "").rstrip()


class Figure(NamedTuple):
    """A cost and what it is compared with. `limit` and `aim` are ceilings on their ratio."""

    name: str
    unit: str
    measured: float
    against: float
    limit: float | None = None
    aim: float | None = None

    @property
    def ratio(self) -> float:
        """The cost as a multiple of the other: lower is better."""
        return self.measured / self.against

    @property
    def passes(self) -> bool:
        """Whether the ratio is within its limit, if it has one."""
        return self.limit is None or self.ratio <= self.limit

    def __str__(self) -> str:
        verdict = "" if self.limit is None else "ok" if self.passes else "MISSED"
        if self.passes and self.aim and self.ratio > self.aim:
            verdict += ", short of the aim"
        amounts = [
            f"{amount:,.{int(amount < 100)}f} {self.unit}"
            for amount in (self.measured, self.against)
        ]
        ratios = [f"{ratio:.2f}" if ratio else "" for ratio in (self.ratio, self.limit, self.aim)]
        return _LINE.format(self.name, *amounts, *ratios, verdict).rstrip()
