"""Codes listed one by one: all of a small set, or an even sample of a large one."""

from bisect import bisect_right
from itertools import accumulate

from codebreaker.coach.codes import Codes
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.work import Work

_CHUNK = 500
_CODES_A_SLICE = 400
_BLOCK_IN_CODES = 60


def listed(codes: Codes, most: int) -> Work[list[Pegs]]:
    """Up to `most` of the codes, in order, and the same ones on every machine."""
    ranks = spread(codes.count, most)
    found: list[Pegs] = []
    passed = effort = 0
    for head, block in codes.blocks.items():
        first, passed = passed, passed + block.bit_count()
        wanted = ranks[len(found) : bisect_right(ranks, passed - 1)]
        effort += 2
        if wanted:
            # Text is the quickest way to the nth set bit: count the ones of each chunk of the
            # block's binary digits, then split only the chunk that holds the wanted one.
            bits = f"{block:b}"
            ends = range(len(bits), 0, -_CHUNK)
            chunks = [bits[end - _CHUNK if end > _CHUNK else 0 : end] for end in ends]
            before = list(accumulate([chunk.count("1") for chunk in chunks], initial=first))
            effort += _BLOCK_IN_CODES
            for rank in wanted:
                index = bisect_right(before, rank) - 1
                above = chunks[index].rsplit("1", rank - before[index] + 1)[0]
                bit = index * _CHUNK + len(chunks[index]) - len(above) - 1
                found.append(head + codes.tails.pegs(bit))
                effort += 1
                if effort >= _CODES_A_SLICE:
                    effort = 0
                    yield
    yield
    return found


def spread(count: int, most: int) -> list[int]:
    """Up to `most` indexes below `count`, one from each of that many equal stretches."""
    if count <= most:
        return list(range(count))
    indexes = []
    for stretch in range(most):
        start, end = stretch * count // most, (stretch + 1) * count // most
        # A fixed stride would fall in step with the last pegs, so scatter within the stretch.
        scatter = stretch * stretch * 0x9E3779B1 & 0xFFFFFFFF
        indexes.append(start + (scatter * (end - start) >> 32))
    return indexes
