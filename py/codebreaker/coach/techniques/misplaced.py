"""Counting a row's misplaced pegs, which depends on slots and copies at once."""

from collections.abc import Iterator

from codebreaker.coach.marks import IN_SLOT, Marks, about, board, copies, opposite
from codebreaker.coach.techniques.limits import Finding, Limit, Position


class MisplacedPegs:
    """What each row's count of misplaced pegs tells."""

    def __init__(self, position: Position) -> None:
        slots = board(position.rules) & IN_SLOT
        self._rows = []
        for index, (row, clue) in enumerate(position.turns):
            colours = [
                (
                    position.pegs[index] & about(colour),
                    position.copies[index] & about(colour),
                    slots & about(colour) & ~position.pegs[index],
                    opposite(copies(colour, count + 1) ^ copies(colour, count)),
                )
                for colour, count in sorted({(peg, row.count(peg)) for peg in row if peg})
            ]
            limit = Limit(0, clue.misplaced, "misplaced", (index,), certain=True)
            self._rows.append((limit, position.copies[index], colours))

    def used_up(self, known: Marks) -> Iterator[Finding]:
        """Yield the rows whose misplaced pegs are all known, so that no other peg is one."""
        denied = opposite(known)
        for index, (limit, _, colours) in enumerate(self._rows):
            counted, grounds = self._known_misplaced(index, known, denied)
            if counted.bit_count() != limit.most:
                continue
            gains = 0
            for pegs, played, elsewhere, no_more_copies in colours:
                if counted & played:
                    continue
                out, scoring = pegs & denied, played & known
                if out == pegs:
                    gain, ground = opposite(played & -played), opposite(out)
                elif scoring.bit_count() == (pegs ^ out).bit_count() and (pegs ^ out) & ~known:
                    gain, ground = pegs ^ out, scoring | opposite(out)
                elif out:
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

    def exceeded(self, known: Marks) -> list[Finding]:
        """Return the rows that would have too many misplaced pegs."""
        denied, found = opposite(known), []
        for index, (limit, played, _) in enumerate(self._rows):
            if (played & known).bit_count() > limit.most:
                counted, grounds = self._known_misplaced(index, known, denied)
                if counted.bit_count() > limit.most:
                    found.append(Finding(limit, grounds, 0, counted))
        return found

    def _known_misplaced(self, index: int, known: Marks, denied: Marks) -> tuple[Marks, Marks]:
        """Return the copies that score but cannot be in place, and the grounds for saying so."""
        counted = grounds = 0
        for pegs, played, elsewhere, no_more_copies in self._rows[index][2]:
            if scoring := played & known:
                misplaced = scoring.bit_count() - (pegs & ~denied).bit_count()
                if misplaced > 0:
                    counted |= (played & -played) * ((1 << misplaced) - 1)
                    grounds |= scoring | opposite(pegs & denied)
                elif elsewhere & known and (
                    spare := opposite(pegs) & known or no_more_copies & known
                ):
                    counted |= played & -played
                    grounds |= elsewhere & known | spare
        return counted, grounds
