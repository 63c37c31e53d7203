"""A short list of codes, laid out so that trying a row against them all takes microseconds.

Each code has one byte of a big integer. Adding a few such integers scores a row against every code.
A code's byte then holds 16 for each exact peg, and 1 for each peg that scores at all, so that in
hexadecimal it reads as the two counts. Here the row 1234 meets three codes:

>>> from codebreaker.work import finish
>>> from codebreaker.rules import LEVELS
>>> trials = finish(trials_on(LEVELS["easy"], [(1, 2, 5, 6), (2, 1, 5, 6), (1, 2, 6, 5)]))
>>> clues = trials.clues((1, 2, 3, 4))
>>> clues.hex(" ")
'22 02 22'
>>> trials.parts(clues)
[(0, 2), (1,)]
"""

from collections.abc import Sequence
from operator import getitem, itemgetter

from codebreaker.coach.choosing.costs import ROW, set_cost
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.rules import Rules
from codebreaker.work import Work

Part = tuple[int, ...]
"""Indexes of codes that a row does not tell apart."""

_EXACT = 16
_REPLIES = 64
_CODES_A_SLICE = 200
_costs: list[int] = []


class Trials:
    """Tries rows against some codes. Build one with `trials_on`."""

    def __init__(self, rules: Rules, codes: Sequence[Pegs]) -> None:
        self.rules = rules
        self.codes = codes
        self._win = (_EXACT + 1) * rules.pegs
        # By colour, what its first, second… peg in a row adds to each code's byte for scoring.
        self._shared: dict[int, list[int]] = {}
        self._shared_by_pegs: dict[Pegs, int] = {}
        self._clues_of_code: dict[int, bytes] = {}
        self._part_costs: dict[Part, int] = {}

        columns = [bytes(column) for column in zip(*codes, strict=True)]
        one_each = int.from_bytes(b"\1" * len(codes))
        # By slot and then colour, what a peg adds to each code's byte for being exact.
        self._exact: list[list[int]] = [[0] for _ in columns]
        for colour in range(1, rules.colours + 1):
            in_slot = [_one_where(column, colour) for column in columns]
            for by_colour, here in zip(self._exact, in_slot, strict=True):
                by_colour.append(here * _EXACT)
            copies = sum(in_slot)
            self._shared[colour] = [
                _one_where_at_least(n, copies, one_each) for n in range(1, rules.pegs + 1)
            ]

    def useful_colours(self) -> list[int]:
        """The colours that some code has, and one that none has, which stands for the rest."""
        absent = [colour for colour, by_copy in self._shared.items() if not by_copy[0]]
        return [colour for colour in self._shared if colour not in absent[1:]]

    def clues(self, row: Pegs) -> bytes:
        """A byte for each code, the same for codes that give the same clue."""
        pegs = tuple(sorted(row))
        shared = self._shared_by_pegs.get(pegs)
        if shared is None:
            shared = sum([sum(self._shared[peg][: pegs.count(peg)]) for peg in set(pegs)])
            self._shared_by_pegs[pegs] = shared
        scores: int = sum(map(getitem, self._exact, row), shared)
        return scores.to_bytes(len(self.codes))

    def cost(self, clues: bytes) -> int:
        """The cost left by a row with these clues, judged by the sizes of its parts."""
        drawn = set(clues)
        drawn.discard(self._win)
        return sum(map(_costs.__getitem__, map(clues.count, drawn)))

    def parts(self, clues: bytes) -> list[Part]:
        """The codes, grouped by clue, without the one that wins."""
        parts: dict[int, list[int]] = {}
        for index, clue in enumerate(clues):
            parts.setdefault(clue, []).append(index)
        parts.pop(self._win, None)
        return [tuple(part) for part in parts.values()]

    def cost_ahead(self, row: Pegs) -> Work[int]:
        """The cost left by a row, judged by the best reply to each clue among that clue's codes."""
        total = effort = 0
        for part in self.parts(self.clues(row)):
            if part not in self._part_costs:
                self._part_costs[part] = self._best_reply(part)
                effort += len(part)
            total += self._part_costs[part]
            if effort >= _CODES_A_SLICE:
                effort = 0
                yield
        yield
        return total

    def _best_reply(self, part: Part) -> int:
        """The cost of a part, if the next row is the best of a sample of its own codes."""
        size = len(part)
        if size <= 2:
            return _costs[size]
        within = itemgetter(*part)
        best = _costs[size]
        for index in part[:: 1 + (size - 1) // _REPLIES]:
            if index not in self._clues_of_code:
                self._clues_of_code[index] = self.clues(self.codes[index])
            best = min(best, self.cost(bytes(within(self._clues_of_code[index]))))
            if best == (size - 1) * ROW:
                break
        return size * ROW + best


def _one_where(column: bytes, colour: int) -> int:
    """A byte for each code: 1 if it has this colour in the column's slot, and otherwise 0."""
    only_that_colour = bytes(colour) + b"\1" + bytes(255 - colour)
    return int.from_bytes(column.translate(only_that_colour))


def _one_where_at_least(n: int, counts: int, one_each: int) -> int:
    """A byte for each code: 1 if its byte of `counts`, which is under 16, is n or more."""
    # Adding 16 - n reaches 16, the fifth bit, in just those bytes.
    return (counts + one_each * (16 - n)) >> 4 & one_each


def trials_on(rules: Rules, codes: Sequence[Pegs]) -> Work[Trials]:
    """Lay these codes out for trials."""
    while len(_costs) <= len(codes):
        _costs.append(set_cost(len(_costs)))
        if len(_costs) % 256 == 0:
            yield
    trials = Trials(rules, codes)
    yield
    return trials
