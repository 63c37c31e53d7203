"""What the coach minimises: the rows still needed, summed over the codes that could be the code.

Costs are whole numbers, `ROW` to a row, so that every machine ranks rows alike.
"""

from collections.abc import Mapping

from codebreaker.rules import Clue

_PLACES = 14
ROW = 1 << _PLACES
_ROWS_A_DOUBLING = 25
"""In hundredths: what each code costs beyond two rows, each time that the set doubles."""


# Do not cache this. Python 3.14 reuses the memory of a large set of codes that came out empty for
# the next small integer, so each count that a cache kept would hold on to 13 kB.
def set_cost(count: int) -> int:
    """An estimate of the rows needed to find each of so many codes, summed. Exact up to two."""
    if not count:
        return 0
    crowding = count * _log2(count) - 2 * (count - 1) * ROW
    return (2 * count - 1) * ROW + crowding * _ROWS_A_DOUBLING // 100


def split_cost(counts: Mapping[Clue, int], pegs: int) -> int:
    """The cost that is left after a row that splits the codes so. A win leaves none."""
    return sum(set_cost(count) for clue, count in counts.items() if clue.exact < pegs)


def _log2(number: int) -> int:
    """The logarithm in units of 1/ROW, a binary place at a time, by squaring."""
    result = number.bit_length() - 1
    mantissa = number << 28 >> result
    for _ in range(_PLACES):
        mantissa = mantissa * mantissa >> 28
        carry = mantissa >> 29
        mantissa >>= carry
        result = result << 1 | carry
    return result
