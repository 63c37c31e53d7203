"""A step of a walk, and the marks that it leaves on the board and the palette."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from codebreaker.coach.walks.knowledge import Board, Knowledge, bit, copies_of, members, places_of
from codebreaker.coach.walks.reasons import PlaceKind, Reason
from codebreaker.rules import Row
from codebreaker.rules.levels import checked_row

Phase = Literal["colours", "places"]


class Mark(NamedTuple):
    """What to draw on a colour of the palette, or on that colour's pegs in one slot."""

    note: Literal["in", "out", "here", "not-here"]
    colour: int
    slot: int | None
    tried: bool
    """Whether it may rest on a try. If not, it is true of every code that fits."""
    copies: int = 0
    """For a colour that is in: how many copies the code has at least."""
    no_more: bool = False
    """For a colour that is in: whether it has no other copy."""


@dataclass(frozen=True)
class WalkStep:
    """A must or a try. Only `tried`, `rows` and `holds` are stable."""

    board: Board = field(repr=False, compare=False)
    reasons: tuple[Reason, ...]
    """The argument, then whatever it leaves no choice about, which cites no row."""
    before: Knowledge = field(repr=False)
    after: Knowledge = field(repr=False)
    sure: Knowledge = field(repr=False)
    """The part of `after` that rests on no try."""

    @property
    def tried(self) -> bool:
        """True for a free choice, and False for what must then follow."""
        return self.reasons[0].kind.startswith("try-")

    @property
    def rows(self) -> tuple[int, ...]:
        """The indexes of the turns that it cites."""
        return tuple(sorted(self.reasons[0].rows))

    def holds(self, code: Row) -> bool:
        """Whether its conclusion, or its choice, is true of this code."""
        code = checked_row(self.board.rules, code, "code")
        reason, copies = self.reasons[0], copies_of(code)
        if reason.kind == "shared":
            first, second, left = reason.numbers
            return (copies & reason.cited).bit_count() == first + second - left
        return reason.shows.allows(copies, places_of(code))

    @property
    def phase(self) -> Phase:
        """Whether it reasons about colours or about places."""
        return "places" if self.reasons[0].kind in get_args(PlaceKind) else "colours"

    @property
    def draft(self) -> Row:
        """The row so far."""
        return self.board.draft(self.after)

    @property
    def marks(self) -> tuple[Mark, ...]:
        """All that is known after this step. A colour that is out has no marks in slots."""
        known, sure = self.after, self.sure
        marks = []
        for colour, byte in enumerate(self.board.colours, 1):
            copies = (known.has & byte).bit_count()
            no_more = not self.board.open_copies(known) & byte
            tried = bool(byte & (known.has & ~sure.has | known.lacks & ~sure.lacks))
            if copies:
                marks.append(Mark("in", colour, None, tried, copies, no_more))
            elif no_more:
                marks.append(Mark("out", colour, None, tried))
                continue
            for _, slot in members(byte & (known.here | known.not_here)):
                place = bit(colour, slot)
                tried = not place & (sure.here | sure.not_here)
                marks.append(
                    Mark("here" if place & known.here else "not-here", colour, slot, tried)
                )
        return tuple(marks)
