"""The proofs of the ladder's puzzles: `python -m bench.ladder` prints their figures by grade."""

from collections.abc import Sequence
from statistics import median

from codebreaker.coach.reasoning.proofs import prove
from codebreaker.coach.reasoning.steps import Step, Supposition, length
from codebreaker.coach.work import finish
from codebreaker.features.puzzles import RUNGS, rung_title
from codebreaker.features.puzzles.making import find_puzzle
from codebreaker.words import words_for


def suppositions_in(steps: Sequence[Step]) -> int:
    """Count the suppositions of a proof, those inside others included."""
    return sum(1 + suppositions_in(step.steps) for step in steps if isinstance(step, Supposition))


def main() -> None:
    """Print a line for each grade, and one for each puzzle whose proof has another grade."""
    for grade, numbers in RUNGS.items():
        puzzles = [finish(find_puzzle(number))[1] for number in numbers]
        proofs = [finish(prove(puzzle.rules, puzzle.turns)) for puzzle in puzzles]
        lines, supposed = list(map(length, proofs)), list(map(suppositions_in, proofs))
        print(
            f"grade {grade}: lines: median {median(lines):g}, most {max(lines)}; "
            f"suppositions: median {median(supposed):g}, most {max(supposed)}"
        )
        for number, proof in zip(numbers, proofs, strict=True):
            if (hardest := max(step.idea.grade for step in proof)) != grade:
                print(f"  {rung_title(words_for('en'), number)}, #{number}, proves as {hardest}")


if __name__ == "__main__":
    main()
