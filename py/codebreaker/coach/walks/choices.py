"""The tries: which choice to put to the player, its options, and what a pick means."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from codebreaker.coach.walks.colours import open_totals
from codebreaker.coach.walks.knowledge import Board, Knowledge, bit, members
from codebreaker.coach.walks.places import room_for, still_needed, ways_by_rows, ways_left
from codebreaker.coach.walks.reasons import Kind, Reason


class Peg(NamedTuple):
    """A peg to tap: a colour, or a colour in a slot, counted from 0."""

    colour: int
    slot: int | None = None


class Choice(NamedTuple):
    """So many of a pool of copies or places are the code's, and no must says which."""

    kind: Kind
    rows: tuple[int, ...]
    pool: int
    need: int

    @property
    def of_places(self) -> bool:
        """Whether the pool holds places rather than copies."""
        return self.kind in ("try-exact", "try-slot")

    def pegs(self, mask: int) -> tuple[Peg, ...]:
        """A part of the pool as pegs."""
        return tuple(Peg(colour, n if self.of_places else None) for colour, n in members(mask))

    def options(self, board: Board, known: Knowledge, picked: int) -> dict[Peg, int]:
        """The pegs that may join those picked so far, each with its bit."""
        options: dict[Peg, int] = {}
        for colour, index in members(self.pool & ~picked):
            byte = board.colours[colour - 1]
            if not self.of_places:
                options.setdefault(Peg(colour), bit(colour, index))
            elif (picked & byte).bit_count() < room_for(board, known, byte):
                options[Peg(colour, index)] = bit(colour, index)
        return options

    def made(self, board: Board, known: Knowledge, picked: int) -> Reason:
        """The try that picks these, and so leaves out the rest of the pool."""
        rest = self.pool & ~picked
        if self.of_places:
            shows = Knowledge(here=picked, not_here=rest)
        else:
            shows = Knowledge(picked, board.closing(known.has | picked, rest))
        return Reason(self.kind, self.rows, shows, self.pool, (self.need,))


def next_choice(board: Board, known: Knowledge, sample: Sequence[tuple[int, int]]) -> Choice:
    """The choice least likely to lead nowhere, judged by the copies and places of fitting codes."""
    alive = [code for code in sample if known.allows(*code)]

    def live_picks(choice: Choice) -> int:
        return len({code[choice.of_places] & choice.pool for code in alive})

    def merit(choice: Choice) -> tuple[bool, int, bool, int]:
        share = 100 * live_picks(choice) // comb(choice.pool.bit_count(), choice.need)
        # A choice among a row's pegs settles more than one among the colours of a slot.
        return choice.kind != "try-slot", share, choice.kind == "try-shared", choice.need

    choices = list((_of_colours if board.open_copies(known) else _of_places)(board, known))
    free = [choice for choice in choices if live_picks(choice) > 1]
    return max(free or _least_forced(board, known, choices), key=merit)


def _least_forced(board: Board, known: Knowledge, choices: list[Choice]) -> list[Choice]:
    """All the rows together force each choice. Keep those that one row or two do not."""
    for _, ways in ways_by_rows(board, known, ways_left(board, known)):
        choices = [one for one in choices if len({way & one.pool for way in ways}) > 1] or choices
    return choices


def group_behind(board: Board, known: Knowledge, choice: Choice) -> Reason | None:
    """The must that counts a choice's pool, if it takes two rows to count it."""
    if choice.kind != "try-shared":
        return None
    needs = [need for row, _, need in open_totals(board, known) if row in choice.rows]
    left = board.pegs - known.has.bit_count()
    return Reason("shared", choice.rows, Knowledge(), choice.pool, (*needs, left))


def _of_colours(board: Board, known: Knowledge) -> Iterator[Choice]:
    undecided, left = board.open_copies(known), board.pegs - known.has.bit_count()
    totals = [total for total in open_totals(board, known) if total[2]]
    for row, copies, need in totals:
        yield Choice("try-row", (row,), copies, need)
    if not totals:
        yield Choice("try-code", (), undecided, left)
    if board.rules.max_copies > 1:
        return
    for row, copies, need in totals:
        if need < left:
            yield Choice("try-rest", (row,), undecided & ~copies, left - need)
    for (first, ours, more), (second, theirs, fewer) in combinations(totals, 2):
        if ours | theirs == undecided and undecided not in (ours, theirs) and more + fewer > left:
            yield Choice("try-shared", (first, second), ours & theirs, more + fewer - left)


def _of_places(board: Board, known: Knowledge) -> Iterator[Choice]:
    undecided = board.open_places(known)
    for turn in board.played:
        if need := still_needed(turn, known):
            yield Choice("try-exact", (turn.row,), turn.places & undecided, need)
    for slot in board.slots:
        if slot & undecided:
            yield Choice("try-slot", (), slot & undecided, 1)
