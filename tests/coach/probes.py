"""What `test_pyodide.py` runs on the Python that players get."""

import json
import tracemalloc
from hashlib import sha256

from codebreaker.coach import count_codes, deductions, walk
from codebreaker.coach.choosing.costs import split_cost
from codebreaker.coach.codes import fitting
from codebreaker.coach.reasoning.hints import all_hints
from codebreaker.coach.reasoning.proofs import prove
from codebreaker.rules import LEVELS, Rules, Turn, score
from codebreaker.rules.dice import Dice
from codebreaker.work import finish


def reasoning():
    """A digest of the hints, walks, deductions and proof of one game on each level."""
    said = []
    for seed, rules in enumerate(LEVELS.values()):
        dice, turns = Dice(seed), []
        code = dice.row(rules, rules.max_copies)
        while count_codes(rules, turns) > 1:
            row = dice.row(rules, rules.max_copies)
            turns.append(Turn(row, score(code, row)))
            said += [finish(all_hints(rules, turns)), walk(rules, turns)]
        said += [deductions(rules, turns[:3]), finish(prove(rules, turns))]
    return sha256(repr(said).encode()).hexdigest()


def bytes_kept_by_rating_rows():
    """Rate rows among many codes, as a review does, and see what is still held afterwards."""
    rules, dice = Rules(pegs=5, colours=10, rows=12, max_copies=5), Dice(1)
    codes = finish(fitting(rules, ()))
    tracemalloc.start()
    for _ in range(60):
        row = dice.row(rules, 2)
        left = finish(codes.narrowed(Turn(row, score(dice.row(rules, 2), row))))
        split_cost(finish(left.counts_by_clue(dice.row(rules, 2))), rules.pegs)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return kept


def report():
    return json.dumps({"kept": bytes_kept_by_rating_rows(), "reasoning": reasoning()})
