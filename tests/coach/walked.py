"""Positions to test: seeded ones, and some that need the rarer arguments."""

from functools import cache
from random import Random

from codebreaker.coach import walk
from codebreaker.rules import LEVELS, Rules, Turn
from tests.coach.positions import (
    ANY_REPEATS,
    CROWDED,
    clue_for,
    fit,
    fitting_codes,
    random_turns,
    turns_of,
)
from tests.support import all_codes

TWICE = Rules(pegs=4, colours=6, rows=10, max_copies=2)
THRICE = Rules(pegs=5, colours=5, rows=10, max_copies=3)
FIVE_OF_SEVEN = Rules(pegs=5, colours=7, rows=10, max_copies=1)
TINY = Rules(pegs=3, colours=2, rows=10, max_copies=8)
LONG = Rules(pegs=8, colours=2, rows=10, max_copies=5)
EXAMPLE = LEVELS["medium"], turns_of("12345=1,2 13678=0,3 62381=2,1")
SEEDS = {
    LEVELS["easy"]: 24,
    TWICE: 6,
    THRICE: 1,
    FIVE_OF_SEVEN: 2,
    ANY_REPEATS: 6,
    CROWDED: 6,
    TINY: 3,
    LONG: 4,
}
RARE = [
    (Rules(5, 5, 10, 1), "11234=4,0"),
    (Rules(5, 6, 10, 2), "11234=1,2 33456=0,1"),
    (TWICE, "4341=0,2 3461=2,1 1544=0,2 1212=0,1"),
    (TWICE, "6421=0,2 5164=0,2 3625=0,3 1651=0,2"),
    (TWICE, "4412=1,0 2465=2,0 1336=1,0 3236=1,0"),
    (LEVELS["medium"], "1234.=0,2 45678=1,2"),
    (LEVELS["medium"], "8....=0,1 12345=0,3 12367=0,3"),
    (FIVE_OF_SEVEN, "41131=0,2"),
    (LEVELS["easy"], "64.6=1,0 3.31=0,1 3.31=0,1 3.34=0,1 3..4=0,1"),
    (FIVE_OF_SEVEN, "12776=2,1 7.176=1,1 7.136=1,2"),
    (TWICE, "54.6=0,0 2336=0,2"),
    (LEVELS["easy"], "4363=2,0 .112=1,0 .536=0,2"),
    (LEVELS["easy"], "1254=1,1 1624=1,2"),
    (TWICE, "4533=0,3 6464=0,1 646.=0,1 246.=0,1 .365=1,1"),
    (TWICE, ".642=0,2 2642=1,1 2622=1,0 153.=0,2"),
    (LEVELS["easy"], "4544=0,1 4544=0,1 3124=0,3 6533=1,1 6533=1,1"),
    (TWICE, "3354=2,0 3544=0,2 4544=0,1 3124=0,2"),
    (TWICE, "1134=0,0 24.6=1,0"),
    (LEVELS["easy"], "4314=0,2 .252=0,1"),
    (TWICE, "6214=0,1 6214=0,1 6114=0,1 52..=0,0 12..=0,0"),
    (TWICE, "2266=0,1 4266=0,1 62.4=0,1 3445=1,0 5542=0,2"),
    (ANY_REPEATS, "3313=0,1 1121=2,0 4141=2,2"),
    (ANY_REPEATS, "1242=0,1 2333=2,1"),
]


def game(rules, seed):
    """Yield each position of a player whose rows fit, from the first row to the win."""
    chance, codes, turns = Random(seed), all_codes(rules), ()
    code = chance.choice(codes)
    while not turns or turns[-1].row != code:
        row = chance.choice(codes)
        turns += (Turn(row, clue_for(code, row)),)
        codes = fit(codes, turns[-1:])
        yield turns


@cache
def positions():
    found = [EXAMPLE, *((rules, turns_of(text)) for rules, text in RARE)]
    for rules, seeds in SEEDS.items():
        found.append((rules, ()))
        for seed in range(seeds):
            found += [(rules, turns) for turns in (*game(rules, seed), random_turns(rules, seed))]
    return found


@cache
def puzzles():
    """Rows that leave one code and have none to spare, with and without repeats."""
    found = []
    for rules, seeds in {LEVELS["easy"]: 16, FIVE_OF_SEVEN: 2, TWICE: 8, ANY_REPEATS: 6}.items():
        for seed in range(seeds):
            turns = random_turns(rules, seed, count=16)
            for turn in turns:
                others = tuple(other for other in turns if other is not turn)
                turns = others if len(fitting_codes(rules, others)) == 1 else turns
            found.append((rules, turns))
    return [puzzle for puzzle in found if len(fitting_codes(*puzzle)) == 1]


def narrowing(rules, steps):
    """Yield each step, with the legal codes that satisfy the steps before it, and after it."""
    codes = set(all_codes(rules))
    for step in steps:
        before, codes = codes, set(filter(step.holds, codes))
        yield step, before, codes


@cache
def every_walk():
    return [(rules, turns, [*narrowing(rules, walk(rules, turns))]) for rules, turns in positions()]


def every_step():
    return [(rules, turns, *stage) for rules, turns, stages in every_walk() for stage in stages]


def citing(rules, turns, step, codes):
    return codes.intersection(fitting_codes(rules, [turns[row] for row in step.rows]))
