"""How many provable facts the named techniques reach: `python -m bench.techniques [GAMES]`.

A seeded player picks any row that fits. After each row but the winning one, a fact is a colour
ruled out of a slot, a colour certain in a slot, or a colour's tightest lower or upper bound on
copies, if it is true of every fitting code and the rules alone do not give it. It is reached if the
steps before the first search state it, or bookkeeping on them does. Facts are pooled over games.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from random import Random

from codebreaker.coach.codes import Codes, fitting
from codebreaker.coach.factbits import facts_of, with_bookkeeping
from codebreaker.coach.reasoning.deductions import deducing, technique_of
from codebreaker.rules import LEVELS, Row, Rules, Turn, score
from codebreaker.work import finish

GAMES = 150


def any_fitting_row(rules: Rules, codes: Codes, chance: Random) -> Row:
    """Draw one of these codes, each being equally likely."""
    heads = list(codes.blocks)
    (head,) = chance.choices(heads, [codes.blocks[head].bit_count() for head in heads])
    row, block = list(head), codes.blocks[head]
    colours = range(1, rules.colours + 1)
    for slot in range(codes.tails.length):
        parts = [block & codes.tails.in_slot[colour][slot] for colour in colours]
        row += chance.choices(colours, [part.bit_count() for part in parts])
        block = parts[row[-1] - 1]
    return tuple(row)


def positions(rules: Rules, seed: int) -> Iterator[tuple[Turn, ...]]:
    """Yield a game's turns after each row but the winning one."""
    chance = Random(seed)
    code = rules.draw_code(chance)
    turns: tuple[Turn, ...] = ()
    while (row := any_fitting_row(rules, finish(fitting(rules, turns)), chance)) != code:
        turns += (Turn(row, score(code, row)),)
        yield turns


def measure(rules: Rules, games: int) -> Counter[str]:
    """Count facts and steps over so many games."""
    counts: Counter[str] = Counter()
    for seed in range(games):
        before = from_rules = finish(finish(fitting(rules, ())).facts())
        for turns in positions(rules, seed):
            provable = finish(finish(fitting(rules, turns)).facts()) - from_rules
            steps = finish(deducing(rules, turns))
            named = takewhile(lambda step: technique_of(step) != "search", steps)
            stated = sum(step.facts for step in named)
            reached = provable.intersection(facts_of(with_bookkeeping(rules, stated)))
            counts["provable"] += len(provable)
            counts["reached"] += len(reached)
            counts["new"] += len(provable - before)
            counts["new reached"] += len(reached - before)
            counts["steps"] += len(steps)
            counts.update(technique_of(step) for step in steps)
            before = provable
    return counts


def main() -> None:
    """Print a line for each level."""
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    print(f"{games} games a level")
    print("level     provable  reached  of those new with the row  steps: suppose  search")
    for level, rules in LEVELS.items():
        n = measure(rules, games)
        print(
            f"{level:9} {n['provable']:8} {n['reached'] / n['provable']:8.1%} "
            f"{n['new reached'] / n['new']:26.1%} "
            f"{n['suppose'] / n['steps']:15.1%} {n['search'] / n['steps']:7.1%}"
        )


if __name__ == "__main__":
    main()
