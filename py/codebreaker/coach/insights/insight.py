"""A fact worth hearing and its reason, as data; and the text by which it is remembered."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, cast

from codebreaker.coach.facts import Fact, Kind
from codebreaker.coach.lessons import Lesson
from codebreaker.rules import Row

Argument = Literal[
    "nothing-scored",  # a row scores nothing
    "all-scored",  # every peg of a row scores
    "row-total",  # a row's pegs that score come to its clue's total
    "left-out",  # the code's other pegs are among those that a row leaves out
    "changed-colours",  # the pegs that two rows do not share explain the gap in their totals
    "leftovers-in-row",  # a second row holds all that the first leaves out
    "separate-rows",  # two rows with nothing in common leave the rest to other pegs
    "overlapping-rows",  # two rows score so much that all they share must count twice
    "code-length",  # the code has just so many pegs
    "none-in-place",  # a row has no exact peg
    "row-exact",  # a row's pegs in place come to its clue's number
    "none-misplaced",  # a row's pegs are in place or score nothing
    "changed-slots",  # the slots where two rows differ explain the gap in their exact pegs
    "last-slot",  # a colour has just enough slots left
    "last-colour",  # a slot has one colour left
]
Technique = Literal[
    "nothing-scored",
    "all-scored",
    "left-out",
    "change-one-thing",
    "count-in-groups",
    "repeated-colours",
    "none-in-place",
    "count-exact",
    "only-one-left",
]

_TECHNIQUES: dict[Argument, Technique] = {
    "nothing-scored": "nothing-scored",
    "all-scored": "all-scored",
    "row-total": "count-in-groups",
    "left-out": "left-out",
    "changed-colours": "change-one-thing",
    "leftovers-in-row": "count-in-groups",
    "separate-rows": "left-out",
    "overlapping-rows": "count-in-groups",
    "code-length": "count-in-groups",
    "none-in-place": "none-in-place",
    "row-exact": "count-exact",
    "none-misplaced": "count-exact",
    "changed-slots": "change-one-thing",
    "last-slot": "only-one-left",
    "last-colour": "only-one-left",
}
LESSON_OF: dict[Technique, Lesson] = {
    "nothing-scored": "nothing-or-all-scored",
    "all-scored": "nothing-or-all-scored",
    "left-out": "left-out",
    "change-one-thing": "change-one-thing",
    "count-in-groups": "count-in-groups",
    "repeated-colours": "repeated-colours",
    "none-in-place": "none-in-place",
    "count-exact": "count-exact",
    "only-one-left": "count-exact",
}
_FACT = re.compile(r"(in-slot|not-in-slot|at-least|at-most):([0-9]{1,2}):([0-9])")


class Group(NamedTuple):
    """Exactly `number` of the `members` are true. They are all copies, or all pegs in slots."""

    members: tuple[Fact, ...]
    number: int

    def holds(self, code: Row) -> bool:
        """Whether this is true of a code."""
        return sum(member.holds(code) for member in self.members) == self.number


class Insight(NamedTuple):
    """A conclusion that follows from the rules, the turns in `rows` and the facts `given`.

    The conclusion is either `notes`, facts that can go into the player's notes, or a `group`.
    """

    argument: Argument
    rows: tuple[int, ...]
    """At most two turns, from 0, in the order in which the reason speaks of them."""
    given: tuple[Fact, ...]
    needs_cap: bool
    """Whether the reason should recall the board's cap on copies."""
    notes: tuple[Fact, ...]
    group: Group | None
    named: tuple[int, ...]
    """The pegs that the reason lists, by colour."""
    pegs: tuple[tuple[int, int], ...]
    """The played pegs to light, as (turn, slot)."""

    @property
    def concluded(self) -> tuple[Fact, ...]:
        """The facts that the conclusion speaks of."""
        return self.group.members if self.group else self.notes

    @property
    def colours(self) -> tuple[int, ...]:
        """The colours to light on the palette."""
        return tuple(sorted({fact.colour for fact in self.concluded}))

    @property
    def stage(self) -> Literal["colours", "places"]:
        """Whether it says which colours are in, or where they go."""
        of_slots = any(fact.kind in ("in-slot", "not-in-slot") for fact in self.concluded)
        return "places" if of_slots else "colours"

    @property
    def technique(self) -> Technique:
        """The name of its way of reasoning."""
        of_repeats = any(
            (kind == "at-least" and copies > 1) or (kind == "at-most" and copies > 0)
            for kind, _, copies in self.notes
        )
        if of_repeats and self.argument != "all-scored":
            return "repeated-colours"
        return _TECHNIQUES[self.argument]

    @property
    def lesson(self) -> Lesson:
        """The lesson that teaches its technique."""
        return LESSON_OF[self.technique]

    @property
    def key(self) -> str:
        """Its conclusion as text to save, such as "at-least:1:1 at-least:3:1=1"."""
        facts = " ".join(f"{kind}:{colour}:{number}" for kind, colour, number in self.concluded)
        return f"{facts}={self.group.number}" if self.group else facts

    def holds(self, code: Row) -> bool:
        """Whether the conclusion is true of a code."""
        return self.group.holds(code) if self.group else all(f.holds(code) for f in self.notes)


def read_keys(keys: Iterable[str]) -> tuple[list[Fact], list[Group]]:
    """Return the conclusions that saved keys stand for, passing over any that cannot be read."""
    facts: list[Fact] = []
    groups: list[Group] = []
    for key in keys:
        listed, is_group, number = key.partition("=")
        matches = [_FACT.fullmatch(word) for word in listed.split(" ")]
        members = [Fact(cast(Kind, m[1]), int(m[2]), int(m[3])) for m in matches if m]
        if len(members) < len(matches):
            continue
        if not is_group:
            facts += members
        elif re.fullmatch("[0-9]", number):
            groups.append(Group(tuple(members), int(number)))
    return facts, groups
