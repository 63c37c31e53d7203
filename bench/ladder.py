"""Picks the ladder's ninety puzzles: `python -m bench.ladder` prints them, and how they measure.

A puzzle's *effort* is the sum of the costs of the coach's steps from its clues to its code. Each
grade has a range of efforts, spread evenly over its thirty places, and each place takes the puzzle
nearest to its effort. The first half of a grade has four pegs, and the second five.
"""

from statistics import correlation
from typing import NamedTuple

from codebreaker.coach import deductions, walk
from codebreaker.coach.techniques import TECHNIQUES
from codebreaker.coach.work import finish
from codebreaker.features.puzzles.making import find_puzzle, grade_of
from codebreaker.rules import Game

NUMBERS = range(1, 2001)
PLACES = 30
# What a step costs, by the grade of its technique.
COSTS = {1: 1, 2: 3, 3: 6}
EFFORTS = {1: (3, 13), 2: (13, 26), 3: (27, 80)}


class Measured(NamedTuple):
    """A puzzle, as two solvers find it. Sorting puts the easiest first."""

    effort: int
    pegs: int
    walk_steps: int
    walk_tries: int
    grade: int
    number: int


def effort(puzzle: Game) -> int:
    """Add up the costs of the steps that solve a puzzle."""
    steps = deductions(puzzle.rules, puzzle.turns)
    return sum(COSTS[TECHNIQUES[step.technique].grade or 0] for step in steps)


def measure(number: int) -> Measured:
    """Measure the puzzle that a number opens."""
    number, puzzle = finish(find_puzzle(number))
    steps = walk(puzzle.rules, puzzle.turns)
    tries = sum(step.tried for step in steps)
    grade = finish(grade_of(puzzle)) or 0
    return Measured(effort(puzzle), puzzle.rules.pegs, len(steps), tries, grade, number)


def pick(puzzles: set[Measured], grade: int) -> list[Measured]:
    """Return a grade's puzzles, easiest first."""
    # The walk reasons in other ways, and must agree on whether something has to be supposed.
    left = sorted(p for p in puzzles if p.grade == grade and bool(p.walk_tries) == (grade == 3))
    least, most = EFFORTS[grade]
    picked = []
    for place in range(PLACES):
        wanted = least + (most - least) * place / (PLACES - 1)
        pegs = 4 if place < PLACES / 2 else 5
        offers = [(abs(p.effort - wanted), p.number, p) for p in left if p.pegs == pegs]
        picked.append(min(offers)[-1])
        left.remove(picked[-1])
    return sorted(picked)


def main() -> None:
    """Print each grade's numbers and figures."""
    puzzles = {measure(number) for number in NUMBERS}
    ladder = []
    for grade in EFFORTS:
        ladder += (picked := pick(puzzles, grade))
        print(f"grade {grade}, from {sum(p.grade == grade for p in puzzles)} puzzles")
        for field in ("number", "effort", "pegs", "walk_steps", "walk_tries"):
            print(f"  {field:10}", *[getattr(puzzle, field) for puzzle in picked])
    efforts, steps = [p.effort for p in ladder], [p.walk_steps for p in ladder]
    print(f"correlation of effort with the walk's steps: {correlation(efforts, steps):.2f}")


if __name__ == "__main__":
    main()
