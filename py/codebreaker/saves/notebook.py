"""The player's notebook: a note for each colour and slot, and bounds on each colour's copies."""

from typing import NamedTuple

from codebreaker.rules import Rules

BLANK, RULED_OUT, CERTAIN = ".", "x", "o"
# Each step is a whole notebook, and every tap saves them all.
NOTE_UNDO_STEPS = 30


class Entry(NamedTuple):
    """One colour's notes, a character a slot, and its least and most copies."""

    slots: str
    least: int
    most: int

    @property
    def presence(self) -> str:
        """The note on whether the colour is in the code at all."""
        return CERTAIN if self.least else BLANK if self.most else RULED_OUT

    def noted(self, slot: int, note: str) -> "Entry":
        """Return the entry with a slot, counted from 0, noted."""
        return self._replace(slots=self.slots[:slot] + note + self.slots[slot + 1 :])


Notebook = tuple[Entry, ...]
"""An entry for each colour, or none at all while nothing has been noted."""


def most_copies(rules: Rules) -> int:
    """Return the bound that the rules alone put on a colour's copies."""
    return min(rules.max_copies, rules.pegs)


def opened(notebook: Notebook, rules: Rules) -> Notebook:
    """Return a notebook with an entry for each colour."""
    return notebook or (Entry(BLANK * rules.pegs, 0, most_copies(rules)),) * rules.colours
