"""The kinds of fact about one colour: what a player's note says, and what a deduction proves."""

from typing import Literal, NamedTuple

from codebreaker.rules import Row

Kind = Literal["not-in-slot", "in-slot", "at-least", "at-most"]


class Fact(NamedTuple):
    """A claim about one colour. `number` is a slot's index, from 0, or a number of copies."""

    kind: Kind
    colour: int
    number: int

    def holds(self, code: Row) -> bool:
        """Whether the claim is true of this code."""
        if self.kind == "at-least":
            return code.count(self.colour) >= self.number
        if self.kind == "at-most":
            return code.count(self.colour) <= self.number
        return (code[self.number] == self.colour) == (self.kind == "in-slot")
