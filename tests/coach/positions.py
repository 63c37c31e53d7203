"""Seeded positions, and a brute force that shares nothing with the coach."""

from functools import cache
from random import Random

from codebreaker.coach.facts import Fact
from codebreaker.rules import LEVELS, Clue, Rules, Turn, parse_row
from tests.support import all_codes

ANY_REPEATS = Rules(pegs=4, colours=4, rows=10, max_copies=4)
CROWDED = Rules(pegs=5, colours=3, rows=10, max_copies=2)
EIGHT_PEGS = Rules(pegs=8, colours=3, rows=10, max_copies=4)
BOARDS = {**LEVELS, "any-repeats": ANY_REPEATS, "crowded": CROWDED, "eight-pegs": EIGHT_PEGS}


def turns_of(text):
    """Read turns written as "1234=1,2 5.6.=0,1"."""
    pairs = (word.split("=") for word in text.split())
    return tuple(Turn(parse_row(row), Clue(*map(int, clue.split(",")))) for row, clue in pairs)


def clue_for(code, row):
    exact = sum(map(int.__eq__, code, [peg or 0 for peg in row]))
    shared = sum(min(row.count(colour), code.count(colour)) for colour in set(code))
    return Clue(exact, shared - exact)


def fit(codes, turns):
    for row, clue in turns:
        codes = [code for code in codes if clue_for(code, row) == clue]
    return codes


@cache
def _giving(rules, turn):
    return frozenset(fit(all_codes(rules), [turn]))


def fitting_codes(rules, turns):
    sets = [_giving(rules, turn) for turn in turns]
    return frozenset.intersection(*sets) if sets else all_codes(rules)


def true_of_all(rules, codes):
    """Every fact of the notebook's kinds that holds of all these codes."""
    facts = set()
    colours = range(1, rules.colours + 1)
    for slot, here in enumerate(map(set, zip(*codes, strict=True))):
        facts |= {Fact("not-in-slot", colour, slot) for colour in colours if colour not in here}
        if len(here) == 1:
            facts.add(Fact("in-slot", *here, slot))
    for colour in colours:
        counts = {code.count(colour) for code in codes}
        facts |= {Fact("at-least", colour, n) for n in range(1, min(counts) + 1)}
        facts |= {Fact("at-most", colour, n) for n in range(max(counts), rules.pegs)}
    return facts


def satisfying(codes, facts):
    for fact in facts:
        codes = list(filter(fact.holds, codes))
    return codes


def random_turns(rules, seed, count=None):
    """Rows with repeats and empty slots, each a change to the last as often as a fresh one."""
    chance = Random(seed)
    code, turns = rules.draw_code(chance), []
    pegs = [None, *range(1, rules.colours + 1)]
    row = rules.draw_code(chance)
    count = count or chance.randint(1, 5)
    while len(turns) < count:
        kept = chance.choice([0, 0.6])
        row = tuple(peg if chance.random() < kept else chance.choice(pegs) for peg in row)
        if any(row):
            turns.append(Turn(row, clue_for(code, row)))
    return tuple(turns)
