"""The proofs of the ladder's puzzles: `python -m bench.ladder` prints their figures by grade."""

from collections.abc import Sequence
from statistics import median

from codebreaker.coach.reasoning.ideas import FIENDISH
from codebreaker.coach.reasoning.proofs import prove
from codebreaker.coach.reasoning.steps import Step, Supposition, length
from codebreaker.features.puzzles import GRADES, MASTER, rung_title
from codebreaker.features.puzzles.making import find_puzzle
from codebreaker.features.puzzles.masters import master
from codebreaker.saves.records import number_in
from codebreaker.words import words_for
from codebreaker.work import finish


def suppositions_in(steps: Sequence[Step]) -> int:
    """Count the suppositions of a proof, those inside others included."""
    return sum(1 + suppositions_in(step.steps) for step in steps if isinstance(step, Supposition))


def _spread(figures: Sequence[int]) -> str:
    return f"least {min(figures)}, median {median(figures):g}, most {max(figures)}"


def main() -> None:
    """Print a line for each grade, and one for each puzzle whose proof has another grade."""
    for grade, ids in GRADES.items():
        puzzles = [
            master(n) if grade == MASTER else finish(find_puzzle(n))[1] for n in map(number_in, ids)
        ]
        proofs = [finish(prove(puzzle.rules, puzzle.turns)) for puzzle in puzzles]
        lines, supposed = list(map(length, proofs)), list(map(suppositions_in, proofs))
        print(f"grade {grade}: lines: {_spread(lines)}; suppositions: {_spread(supposed)}")
        for puzzle, proof in zip(ids, proofs, strict=True):
            if (hardest := max(step.idea.grade for step in proof)) != min(grade, FIENDISH):
                print(f"  {rung_title(words_for('en'), puzzle)} proves as {hardest}")


if __name__ == "__main__":
    main()
