"""Random numbers that are the same on every Python and in every release."""

from codebreaker.rules.levels import Rules
from codebreaker.rules.rows import Row

_MASK = 2**64 - 1


class Dice:
    """The SplitMix64 generator of Steele, Lea and Flood. Dailies and puzzle links depend on it."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def roll(self, sides: int) -> int:
        """Return a number from 1 to `sides`."""
        self._state = value = (self._state + 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ value >> 27) * 0x94D049BB133111EB) & _MASK
        return (value ^ value >> 31) % sides + 1

    def row(self, rules: Rules, max_copies: int) -> Row:
        """Draw a full row with at most so many copies of a colour."""
        while True:
            row = tuple(self.roll(rules.colours) for _ in range(rules.pegs))
            if max(map(row.count, row)) <= max_copies:
                return row
