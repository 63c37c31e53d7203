"""The search for the Master puzzles: `python -m bench.masters` prints their data.

The thirty are fixed, so if a change to the proofs makes this print others, the data stays.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bench.ladder import suppositions_in
from codebreaker.coach.codes.conflicts import provable_facts
from codebreaker.coach.factbits import FactBits, undecided
from codebreaker.coach.reasoning.counts import Count, counts
from codebreaker.coach.reasoning.proofs import prove
from codebreaker.coach.reasoning.settling import Finding, is_easy_to_follow, is_solved, learn
from codebreaker.coach.reasoning.steps import Step, Supposition, after_all, length, lines_of
from codebreaker.coach.reasoning.supposing import following, suppositions
from codebreaker.features.puzzles.making import deal_rows
from codebreaker.rules import LEVELS, Game, Rules, format_row
from codebreaker.rules.dice import Dice
from codebreaker.work import finish

# For each board: the seeds to try, and the suppositions of each ten puzzles.
_SEARCHES = {"hard": (range(2500), (2, 3)), "extreme": (range(3500), (4,))}
# More rows than these would not fit a phone beside the solution.
_MOST_ROWS = 7
_MOST_LONG_LINES = 2
# A proof that takes longer to find has too many suppositions.
_MOST_SLICES = 700


class Candidate(NamedTuple):
    """A puzzle, with the size of its proof."""

    suppositions: int
    lines: int
    game: Game


def candidates(board: Rules, seeds: range, wanted: Sequence[int]) -> Iterator[Candidate]:
    """Yield the puzzles with a repeated colour whose proof is readable, and has no short cut."""
    for seed in seeds:
        dice = Dice(seed)
        code = dice.row(board, board.max_copies)
        if len(set(code)) == board.pegs:
            continue
        game = finish(deal_rows(dice, board, code))
        proof = _quick_proof(game) if len(game.turns) <= _MOST_ROWS else []
        supposed = suppositions_in(proof)
        if supposed in wanted and _is_readable(board, proof):
            true = finish(provable_facts(board, game.turns))
            fewer = min(supposed - 1, 2)
            if not _solves(board, counts(board, game.turns), learn(board, 0), true, fewer):
                yield Candidate(supposed, length(proof), game)


def _quick_proof(game: Game) -> list[Step]:
    slices = sum(1 for _ in islice(prove(game.rules, game.turns), _MOST_SLICES))
    return finish(prove(game.rules, game.turns)) if slices < _MOST_SLICES else []


def _is_readable(rules: Rules, proof: list[Step]) -> bool:
    """Whether no supposition is inside another, and few lines take more than a glance."""
    steps = [line.step for line in lines_of(rules, proof)]
    uses = [
        one if isinstance(one, Finding) else Finding(one.source, one.grounds)
        for one in steps
        if not isinstance(one, Supposition)
    ]
    outermost = sum(isinstance(step, Supposition) for step in proof)
    long_lines = sum(not is_easy_to_follow(rules, use) for use in uses)
    return outermost == suppositions_in(proof) and long_lines <= _MOST_LONG_LINES


def _solves(rules: Rules, clues: list[Count], known: FactBits, true: FactBits, most: int) -> bool:
    """Whether counts and some choice of at `most` so many suppositions reach the code."""
    known = after_all(rules, known, finish(following(rules, clues, known))[0])
    if is_solved(rules, known) or not most:
        return is_solved(rules, known)
    return any(
        _solves(rules, clues, learn(rules, known | one.facts), true, most - 1)
        for one in finish(suppositions(rules, clues, known, true & undecided(known)))
    )


def main() -> None:
    """Print each puzzle's code and rows: of every kind, ten from the middle to the longest."""
    for level, (seeds, wanted) in _SEARCHES.items():
        found = sorted(candidates(LEVELS[level], seeds, wanted), key=lambda one: one.lines)
        for supposed in wanted:
            kind = [one for one in found if one.suppositions == supposed]
            longer = kind[len(kind) // 2 :]
            for place in range(10):
                _, lines, game = longer[place * (len(longer) - 1) // 9]
                rows = " ".join(map(format_row, [game.code, *[turn.row for turn in game.turns]]))
                print(f'"{rows}",  # {supposed} suppositions, {lines} lines, of {len(kind)}')


if __name__ == "__main__":
    main()
