"""The codes of a set that some facts are true of."""

from collections.abc import Iterable

from codebreaker.coach.codes import Codes
from codebreaker.coach.codes.bitsets import Pegs, Tails
from codebreaker.coach.facts import Fact
from codebreaker.work import Work

_BLOCKS_A_SLICE = 50


def satisfying(codes: Codes, facts: Iterable[Fact]) -> Work[Codes]:
    """Keep the codes of which every fact is true. The facts must be about this board."""
    tails = codes.tails
    head_length = codes.rules.pegs - tails.length
    of_copies, of_head, by_slots = [], [], tails.everything
    for fact in facts:
        if fact.kind in ("at-least", "at-most"):
            of_copies.append(fact)
        elif fact.number < head_length:
            of_head.append(fact)
        else:
            there = tails.in_slot[fact.colour][fact.number - head_length]
            by_slots &= there if fact.kind == "in-slot" else ~there
    allowed: dict[Pegs, int] = {}
    distinct: dict[int, int] = {}
    blocks, count = {}, 0
    for done, (head, block) in enumerate(codes.blocks.items(), 1):
        if all(fact.holds(head) for fact in of_head):
            colours = tuple(sorted(head))
            if colours not in allowed:
                allowed[colours] = by_slots & _within_bounds(tails, head, of_copies)
            if kept := block & allowed[colours]:
                blocks[head] = distinct.setdefault(kept, kept)
                count += kept.bit_count()
        if done % _BLOCKS_A_SLICE == 0:
            yield
    yield
    return Codes(codes.rules, tails, blocks, count)


def _within_bounds(tails: Tails, head: Pegs, bounds: Iterable[Fact]) -> int:
    mask: int = tails.everything
    for kind, colour, copies in bounds:
        in_tail = copies - head.count(colour)
        if kind == "at-least":
            mask &= tails.with_copies(colour, in_tail)
        else:
            mask &= ~tails.with_copies(colour, in_tail + 1)
    return mask
