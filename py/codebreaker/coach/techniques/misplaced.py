"""Counting a row's misplaced pegs, which depends on slots and copies at once."""

from collections.abc import Iterator
from typing import NamedTuple

from codebreaker.coach.factbits import (
    IN_SLOT,
    FactBits,
    about,
    copies,
    every_claim,
    nth_copy,
    opposite,
)
from codebreaker.coach.techniques.limits import Finding, Limit, Position


class _Colour(NamedTuple):
    """The facts about one colour of a played row that decide whether its pegs are misplaced."""

    colour: int
    in_place: FactBits
    """It is in the slots where the row has it."""
    played: FactBits
    """The code has each copy that the row has."""
    elsewhere: FactBits
    """It is in the other slots."""
    no_more_copies: FactBits
    """The code has no more copies than the row."""


class MisplacedPegs:
    """What each row's count of misplaced pegs tells."""

    def __init__(self, position: Position) -> None:
        slots = every_claim(position.rules) & IN_SLOT
        self._rows = []
        for index, (row, clue) in enumerate(position.turns):
            colours = [
                _Colour(
                    colour,
                    position.pegs[index] & about(colour),
                    position.copies[index] & about(colour),
                    slots & about(colour) & ~position.pegs[index],
                    opposite(nth_copy(colour, count + 1)),
                )
                for colour, count in sorted({(peg, row.count(peg)) for peg in row if peg})
            ]
            limit = Limit(0, clue.misplaced, "misplaced", (index,), certain=True)
            self._rows.append((limit, position.copies[index], colours))

    def used_up(self, known: FactBits) -> Iterator[Finding]:
        """Yield the rows whose misplaced pegs are all known, so that no other peg is one."""
        denied = opposite(known)
        for index, (limit, _, colours) in enumerate(self._rows):
            counted, grounds = self._known_misplaced(index, known, denied)
            if counted.bit_count() != limit.most:
                continue
            gains = 0
            for colour, in_place, played, elsewhere, no_more_copies in colours:
                if counted & played:
                    continue
                out, scoring = in_place & denied, played & known
                maybe_in_place = in_place & ~out
                if not maybe_in_place:
                    # It can be neither in place nor misplaced, so it is absent.
                    gain, ground = opposite(nth_copy(colour, 1)), opposite(out)
                elif scoring.bit_count() == maybe_in_place.bit_count() and maybe_in_place & ~known:
                    # The copies that score cannot be misplaced, so they are in place.
                    gain, ground = maybe_in_place, scoring | opposite(out)
                elif out:
                    # In any other slot, it would make the peg that is out of place a misplaced one.
                    gain, ground = opposite(elsewhere), opposite(out)
                elif no_more_copies & known:
                    gain, ground = opposite(elsewhere), no_more_copies
                else:
                    # A further copy could be anywhere while the row's own are all in place.
                    continue
                if gain & ~known:
                    gains, grounds = gains | gain & ~known, grounds | ground
            if gains:
                yield Finding(limit, grounds, gains, counted)

    def exceeded(self, known: FactBits) -> list[Finding]:
        """Return the rows that would have too many misplaced pegs."""
        denied, found = opposite(known), []
        for index, (limit, played, _) in enumerate(self._rows):
            if (played & known).bit_count() > limit.most:
                counted, grounds = self._known_misplaced(index, known, denied)
                if counted.bit_count() > limit.most:
                    found.append(Finding(limit, grounds, 0, counted))
        return found

    def _known_misplaced(
        self, index: int, known: FactBits, denied: FactBits
    ) -> tuple[FactBits, FactBits]:
        """Return the copies that score but cannot be in place, and the grounds for saying so."""
        counted = grounds = 0
        for colour, in_place, played, elsewhere, no_more_copies in self._rows[index][2]:
            if scoring := played & known:
                misplaced = scoring.bit_count() - (in_place & ~denied).bit_count()
                if misplaced > 0:
                    counted |= copies(colour, misplaced)
                    grounds |= scoring | opposite(in_place & denied)
                elif elsewhere & known and (
                    spare := opposite(in_place) & known or no_more_copies & known
                ):
                    counted |= nth_copy(colour, 1)
                    grounds |= elsewhere & known | spare
        return counted, grounds
