"""What the clues prove, and what direct deductions give, worked out without the course's code."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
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


def direct_deductions(rules, turns, last_lesson):
    """Settle what the lessons up to one can. A key is a colour, or a colour and a slot from 1."""
    sums = [*_about_colours(rules, turns, last_lesson), *_about_places(rules, turns, last_lesson)]
    known, before = {}, None
    while before != len(known):
        before = len(known)
        for weights, total in sums:
            left = total - sum(weight * known.get(key, 0) for key, weight in weights.items())
            unknown = {key: weight for key, weight in weights.items() if key not in known}
            if left == sum(weight for weight in unknown.values() if weight > 0):
                known |= {key: weight > 0 for key, weight in unknown.items()}
            elif left == sum(weight for weight in unknown.values() if weight < 0):
                known |= {key: weight < 0 for key, weight in unknown.items()}
    return known


def _sum(plus, total, minus=()):
    return dict.fromkeys(plus, 1) | dict.fromkeys(minus, -1), total


def _about_colours(rules, turns, lesson):
    palette, single = set(range(1, rules.colours + 1)), rules.max_copies == 1
    rows = []
    for row, clue in turns:
        if sum(clue) == rules.pegs:
            yield _sum(row, len(set(row)), palette - set(row))
        if single or not sum(clue) or len(set(row)) == len(row):
            rows.append((set(row), sum(clue)))
    if single:
        yield _sum(palette, rules.pegs)
    for colours, total in rows:
        yield _sum(colours, total)
        if lesson >= 4 and single:
            yield _sum(palette - colours, rules.pegs - total)
    for (one, first), (other, second) in combinations(rows, 2):
        if lesson >= 5:
            yield _sum(one - other, first - second, other - one)
        if lesson >= 6 and single and (one | other == palette or not one & other):
            yield _sum(one & other, first + second - rules.pegs, palette - one - other)


def _about_places(rules, turns, lesson):
    colours, slots = range(1, rules.colours + 1), range(1, rules.pegs + 1)
    for row, (exact, _) in turns:
        if lesson >= (8 if exact else 7):
            yield _sum(zip(row, slots, strict=True), exact)
    for row, (exact, misplaced) in turns if lesson >= 8 else ():
        for colour in set(row) if exact and not misplaced and rules.max_copies == 1 else ():
            yield _sum([(colour, slot) for slot in slots if row[slot - 1] == colour], 0, [colour])
    for (one, first), (other, second) in combinations(turns, 2) if lesson >= 8 else ():
        old, new = ({*zip(row, slots, strict=True)} for row in (one, other))
        yield _sum(new - old, second.exact - first.exact, old - new)
    if lesson >= 7:
        yield from (_sum([(colour, slot) for colour in colours], 1) for slot in slots)
    if rules.max_copies == 1:
        yield from (_sum([(colour, slot) for slot in slots], 0, [colour]) for colour in colours)
