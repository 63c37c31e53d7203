"""A deduction and its reason, as data."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from codebreaker.coach.facts import Fact
from codebreaker.rules import Row, Rules
from codebreaker.rules.levels import checked_row

Topic = Literal[
    "scored",  # a row's pegs that score
    "exact",  # a row's pegs in place
    "misplaced",  # a row's misplaced pegs
    "missing",  # the code's pegs that a row does not match
    "scored-gap",  # how many more pegs one row scores than another
    "exact-gap",  # how many more pegs one row has in place than another
    "scored-sum",  # the pegs that two rows score between them
    "slot",  # the one colour of a slot
    "room",  # the slots of a colour, one for each copy
    "length",  # the pegs of the code
]


class Count(NamedTuple):
    """Something counted against the number that a clue, or the rules, set for it.

    `counted` names pegs by slot ("in-slot") or by copy ("at-least"). If `certain`, they are those
    known to count; otherwise they are all that still can. `subject` is the slot's index for the
    topic "slot", and the colour for "room".

    A gap counts the known pegs of one row (the first, if `certain`) and the possible pegs of the
    other. A sum counts the known pegs of neither row, and the possible pegs of both.
    """

    topic: Topic
    rows: tuple[int, ...]
    certain: bool
    counted: tuple[Fact, ...]
    subject: int = 0


class Reason(NamedTuple):
    """Why a step is true: the facts that it rests on, and a count that comes out just right.

    A supposition instead has the fact `supposed`; perhaps colours `crowded_out` of their last
    slots by it; perhaps a `counting` by which other facts `would_follow`; and the count that then
    cannot come out right, its `clash`. It proves the first fact; the others follow likewise.
    """

    given: tuple[Fact, ...] = ()
    counting: Count | None = None
    supposed: Fact | None = None
    crowded_out: tuple[Fact, ...] = ()
    would_follow: tuple[Fact, ...] = ()
    clash: Count | None = None


class Step(NamedTuple):
    """Facts that follow from the turns in `rows` and from earlier steps.

    `pegs` are the (turn, slot) pairs that its sentences speak of. All indexes count from 0.
    """

    technique: str
    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    pegs: tuple[tuple[int, int], ...]
    reason: Reason

    def holds(self, code: Row) -> bool:
        """Whether the stated facts are true of this code."""
        return all(fact.holds(code) for fact in self.facts)


@dataclass(frozen=True)
class Deduction:
    """What other programs see of a step: its technique, and the turns that it cites, from 0."""

    technique: str
    rows: tuple[int, ...]
    _step: Step = field(repr=False)
    _rules: Rules = field(repr=False)

    def holds(self, code: Row) -> bool:
        """Whether what it states is true of this code."""
        return self._step.holds(checked_row(self._rules, code, "code"))
