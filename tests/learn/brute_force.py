"""What the clues prove, worked out without the course's code."""

from collections import Counter, defaultdict
from functools import cache
from operator import eq

from tests.support import all_codes


def clue_of(code, row):
    exact = sum(map(eq, code, row))
    return exact, (Counter(code) & Counter(row)).total() - exact


@cache
def _by_colours(rules):
    groups = defaultdict(list)
    for code in all_codes(rules):
        groups[tuple(sorted(code))].append(code)
    return [(Counter(colours), codes) for colours, codes in groups.items()]


def fitting(rules, turns):
    """Every code that fits. Totals are checked once for each set of colours."""
    groups = _by_colours(rules)
    for row, clue in turns:
        played = Counter(row)
        groups = [group for group in groups if (group[0] & played).total() == sum(clue)]
    codes = [code for _, group in groups for code in group]
    for row, (exact, _) in turns:
        codes = [code for code in codes if sum(map(eq, code, row)) == exact]
    return codes
