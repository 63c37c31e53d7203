"""How much a fact narrows the game for a player, and how much it asks of them."""

from collections.abc import Iterable, Sequence
from math import log2

from codebreaker.coach.codes.bitsets import Pegs, at_least, exactly
from codebreaker.coach.facts import Fact
from codebreaker.coach.insights.insight import Group, Insight

_SETTLING = 0.5
"""What settling a colour or a slot is worth, in halvings, even if the notes already implied it."""


class OpenCodes:
    """A sample of the codes that a player has not ruled out yet. A set of them has a bit a code."""

    def __init__(self, sample: Sequence[Pegs], groups_told: Iterable[Group]) -> None:
        self._sample = sample
        self._true_of: dict[Fact, int] = {}
        self._open = (1 << len(sample)) - 1
        for group in groups_told:
            self._open = self._with_group(group) or self._open

    def worth(self, insight: Insight) -> float:
        """How many times the fact halves these codes, plus a little for each thing it settles."""
        left = self._with_group(insight.group) if insight.group else self._open
        for fact in insight.notes:
            left &= self._with_fact(fact)
        settled = {fact.colour for fact in insight.notes if fact.kind != "not-in-slot"}
        halvings = log2(self._open.bit_count() / max(left.bit_count(), 1))
        return halvings + _SETTLING * len(settled)

    def _with_fact(self, fact: Fact) -> int:
        if fact not in self._true_of:
            digits = ["1" if fact.holds(code) else "0" for code in self._sample]
            self._true_of[fact] = int("".join(digits), 2)
        return self._true_of[fact]

    def _with_group(self, group: Group) -> int:
        masks = [self._with_fact(member) & self._open for member in group.members]
        by_number = exactly(at_least(self._open, masks))
        return by_number[group.number] if group.number < len(by_number) else 0


def effort(insight: Insight) -> float:
    """Roughly how much there is to look up and keep in mind. A glance at one row is 2."""
    to_keep_in_mind = len(insight.group.members) if insight.group else 0
    return 1 + len(insight.rows) + len(insight.given) / 2 + 1.25 * to_keep_in_mind
