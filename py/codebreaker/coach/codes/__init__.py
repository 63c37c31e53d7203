"""The codes that fit some clues, counted exactly."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from codebreaker.coach.codes.bitsets import Pegs, Tails, tails_of
from codebreaker.coach.facts import Fact
from codebreaker.rules import Clue, Row, RuleError, Rules, Turn
from codebreaker.rules.levels import checked_row
from codebreaker.work import Work, finish

_BLOCKS_A_SLICE = 12
_KEPT_SETS = 64
_KEPT_BITS = 100_000_000


class Codes:
    """An immutable set of codes. `blocks` maps each head to its tails, and omits empty ones."""

    def __init__(self, rules: Rules, tails: Tails, blocks: Mapping[Pegs, int], count: int) -> None:
        self.rules = rules
        self.tails = tails
        self.blocks = blocks
        self.count = count
        self._head_length = rules.pegs - tails.length
        self._facts: frozenset[Fact] | None = None

    def __bool__(self) -> bool:
        return self.count > 0

    def narrowed(self, turn: Turn) -> Work["Codes"]:
        """Those of these codes that would have given this clue."""
        row, clue = _checked_turn(self.rules, turn)
        by_exact = self.tails.by_exact(row[self._head_length :])
        blocks, count = {}, 0
        # Most heads get the same tails as some other head, and one integer then serves them all.
        distinct: dict[int, int] = {}
        for done, (head, exact, shared, by_shared) in enumerate(self._scored_heads(row), 1):
            exact, shared = clue.exact - exact, sum(clue) - shared
            if 0 <= exact < len(by_exact) and 0 <= shared < len(by_shared):
                block = self.blocks[head] & by_exact[exact] & by_shared[shared]
                if block:
                    blocks[head] = distinct.setdefault(block, block)
                    count += block.bit_count()
            if done % _BLOCKS_A_SLICE == 0:
                yield
        yield
        return Codes(self.rules, self.tails, dict(sorted(blocks.items())), count)

    def counts_by_clue(self, row: Row) -> Work[dict[Clue, int]]:
        """How many of these codes would give each clue. Clues that none gives are left out."""
        row = checked_row(self.rules, row)
        by_exact = self.tails.by_exact(row[self._head_length :])
        counts: dict[tuple[int, int], int] = {}
        for done, (head, head_exact, head_shared, by_shared) in enumerate(
            self._scored_heads(row), 1
        ):
            for shared, mask in enumerate(by_shared, head_shared):
                part = self.blocks[head] & mask
                left = part.bit_count()
                for exact, in_place in enumerate(by_exact, head_exact):
                    if not left:
                        break
                    # Exact pegs are shared ones, so the last class is whatever is left.
                    count = left if exact == shared else (part & in_place).bit_count()
                    counts[exact, shared] = counts.get((exact, shared), 0) + count
                    left -= count
            if done % _BLOCKS_A_SLICE == 0:
                yield
        yield
        return {
            Clue(exact, shared - exact): count
            for (exact, shared), count in sorted(counts.items())
            if count
        }

    def facts(self) -> Work[frozenset[Fact]]:
        """What is true of every code here: each fact of a slot, and the tightest bounds on copies.

        Bounds that say nothing are left out, and an empty set has no facts.
        """
        if self._facts is None:
            found = []
            if self:
                found += yield from self._slot_facts()
                for colour in range(1, self.rules.colours + 1):
                    found += yield from self._bounds(colour)
            self._facts = frozenset(found)
        return self._facts

    def _slot_facts(self) -> Work[list[Fact]]:
        union = yield from _union(self.blocks.values())
        colours = range(1, self.rules.colours + 1)
        possible = [{head[slot] for head in self.blocks} for slot in range(self._head_length)]
        possible += [
            {colour for colour in colours if union & self.tails.in_slot[colour][slot]}
            for slot in range(self.tails.length)
        ]
        yield
        return [
            Fact("in-slot" if colour in here else "not-in-slot", colour, slot)
            for slot, here in enumerate(possible)
            for colour in colours
            if colour not in here or len(here) == 1
        ]

    def _bounds(self, colour: int) -> Work[list[Fact]]:
        by_copies: dict[int, list[int]] = {}
        for head, block in self.blocks.items():
            by_copies.setdefault(head.count(colour), []).append(block)
        cap = min(self.rules.max_copies, self.rules.pegs)
        least, most = cap, 0
        for copies, blocks in by_copies.items():
            union = yield from _union(blocks)
            parts = [union & mask for mask in self.tails.at_least[colour]]
            least = min(least, copies + parts.count(union) - 1)
            most = max(most, copies + sum(map(bool, parts)) - 1)
        yield
        bounds = [Fact("at-least", colour, least)] if least else []
        return [*bounds, Fact("at-most", colour, most)] if most < cap else bounds

    def _scored_heads(self, row: Row) -> Iterator[tuple[Pegs, int, int, list[int]]]:
        """Each head, its exact and shared pegs, and its tails by the pegs that they add."""
        played = sorted(peg for peg in row if peg)
        by_unclaimed: dict[Pegs, list[Pegs]] = {}
        for head in self.blocks:
            rest = played.copy()
            for peg in head:
                if peg in rest:
                    rest.remove(peg)
            by_unclaimed.setdefault(tuple(rest), []).append(head)
        for unclaimed, heads in by_unclaimed.items():
            by_shared = self.tails.by_shared(unclaimed)
            for head in heads:
                exact = sum(peg == row[slot] for slot, peg in enumerate(head))
                yield head, exact, len(played) - len(unclaimed), by_shared


_kept: dict[tuple[Rules, tuple[Turn, ...]], Codes] = {}


def fitting(rules: Rules, turns: Iterable[Turn]) -> Work[Codes]:
    """The codes that would have given all these clues. Recent answers are kept and built upon."""
    turns = checked_turns(rules, turns)
    known = next((n for n in range(len(turns), -1, -1) if (rules, turns[:n]) in _kept), None)
    codes = (yield from _every_code(rules)) if known is None else _kept[rules, turns[:known]]
    _keep(turns[: known or 0], codes)
    for index in range(known or 0, len(turns)):
        codes = yield from codes.narrowed(turns[index])
        _keep(turns[: index + 1], codes)
    return codes


def count_codes(rules: Rules, turns: Iterable[Turn]) -> int:
    """How many codes would have given all these clues; 0 if they conflict."""
    return finish(fitting(rules, turns)).count


def checked_turns(rules: Rules, turns: Iterable[Turn]) -> tuple[Turn, ...]:
    """Return the turns as a tuple if their rows suit this board. Any whole numbers make a clue."""
    if not isinstance(rules, Rules):
        raise RuleError(f"the coach takes Rules, such as LEVELS['easy'], not {rules!r}")
    if not isinstance(turns, Iterable):
        raise RuleError(f"the coach takes a sequence of turns, not {turns!r}")
    return tuple(_checked_turn(rules, turn) for turn in turns)


def _checked_turn(rules: Rules, turn: Turn) -> Turn:
    try:
        row, (exact, misplaced) = turn
    except (TypeError, ValueError):
        raise RuleError(f"a turn is a row and its clue, not {turn!r}") from None
    if type(exact) is not int or type(misplaced) is not int:
        raise RuleError(f"a clue is two whole numbers, not {exact!r} and {misplaced!r}")
    return Turn(checked_row(rules, row), Clue(exact, misplaced))


def _every_code(rules: Rules) -> Work[Codes]:
    tails = yield from tails_of(rules.pegs, rules.colours)
    colours = range(1, rules.colours + 1)
    legal: dict[Pegs, tuple[int, int]] = {}
    distinct: dict[int, int] = {}
    blocks, count = {}, 0
    for head in product(colours, repeat=rules.pegs - tails.length):
        pegs = tuple(sorted(head))
        if pegs not in legal:
            excess = 0
            for colour in colours:
                excess |= tails.with_copies(colour, rules.max_copies + 1 - pegs.count(colour))
            block = tails.everything ^ excess
            legal[pegs] = distinct.setdefault(block, block), block.bit_count()
            yield
        block, size = legal[pegs]
        if size:
            blocks[head] = block
            count += size
    return Codes(rules, tails, blocks, count)


def _keep(turns: tuple[Turn, ...], codes: Codes) -> None:
    _kept.pop((codes.rules, turns), None)
    _kept[codes.rules, turns] = codes
    bits = sum(len(kept.blocks) * kept.tails.size for kept in _kept.values())
    while len(_kept) > _KEPT_SETS or (bits > _KEPT_BITS and len(_kept) > 1):
        oldest = _kept.pop(next(iter(_kept)))
        bits -= len(oldest.blocks) * oldest.tails.size


def _union(blocks: Iterable[int]) -> Work[int]:
    union = 0
    for done, block in enumerate(blocks, 1):
        union |= block
        if done % (16 * _BLOCKS_A_SLICE) == 0:
            yield
    return union
