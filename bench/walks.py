"""`python -m bench.walks [GAMES]`: how long walks are, and how well their rows play.

Steps and words are counted over the positions of two rows or more that a seeded player reaches by
playing any row that fits. Rows are counted over whole games, with the walk's row played each time.
`bench.coach_speed` times the walk.
"""

import sys
from collections.abc import Sequence
from itertools import product
from random import Random
from statistics import fmean, median, quantiles, stdev

from bench.strength import rows_needed
from bench.techniques import positions
from codebreaker.coach import walk
from codebreaker.rules import LEVELS, Row, Rules, Turn
from codebreaker.words import words_for
from codebreaker.words.rich import plain
from codebreaker.words.walks import walk_step_in_words

GAMES = 100
_CODES_A_GAME = 4
_USUAL_WORDS, _MOST_WORDS = 25, 40
_MOST_STEPS = {"easy": 6, "medium": 9, "hard": 11, "extreme": 14}
_MOST_ROWS = {"easy": 4.12, "medium": 5.35, "hard": 6.13, "extreme": 7.03}
"""The average of a player who picks any row that fits."""


def _walked_row(rules: Rules, turns: Sequence[Turn]) -> Row:
    return walk(rules, turns)[-1].draft


def _measure_steps(level: str, games: int) -> bool:
    rules, say = LEVELS[level], words_for("en")
    played = [turns for seed in range(games) for turns in positions(rules, seed)]
    played = [turns for turns in played if len(turns) >= 2]
    walks = [walk(rules, turns) for turns in played]
    lengths = [len(steps) for steps in walks]
    steps = [step for steps in walks for step in steps]
    words = [
        len(plain(say, walk_step_in_words(say, turns, step)).split())
        for turns, its_steps in zip(played, walks, strict=True)
        for step in its_steps
    ]
    print(
        f"{level}: {len(walks)} walks; steps: median {median(lengths):g} "
        f"(limit {_MOST_STEPS[level]}), mean {fmean(lengths):.2f} ± {_error(lengths):.2f}, "
        f"90th percentile {quantiles(lengths, n=10)[-1]:.0f}, "
        f"{sum(step.tried for step in steps) / len(walks):.1f} tries; words: "
        f"{fmean(count <= _USUAL_WORDS for count in words):.0%} within {_USUAL_WORDS}, "
        f"at most {max(words)} (limit {_MOST_WORDS})"
    )
    return median(lengths) <= _MOST_STEPS[level] and max(words) <= _MOST_WORDS


def _measure_rows(level: str, sample: int) -> bool:
    rules, chance = LEVELS[level], Random(1)
    rows = product(range(1, rules.colours + 1), repeat=rules.pegs)
    is_whole = level in ("easy", "medium")
    codes: list[Row] = (
        [row for row in rows if max(map(row.count, row)) <= rules.max_copies]
        if is_whole
        else [rules.draw_code(chance) for _ in range(sample)]
    )
    lengths = list(rows_needed(rules, codes, _walked_row))
    error = "exactly" if is_whole else f"± {_error(lengths):.3f}"
    print(
        f"{level}: {len(codes)} codes; rows: {fmean(lengths):.3f} {error} "
        f"(limit {_MOST_ROWS[level]}), at worst {max(lengths)}"
    )
    return fmean(lengths) <= _MOST_ROWS[level]


def _error(values: Sequence[int]) -> float:
    return float(stdev(values) / len(values) ** 0.5)


def main() -> int:
    """Print two lines for each level, and fail if a limit is passed. ± is a standard error."""
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    passed = True
    for level in LEVELS:
        passed &= _measure_steps(level, games)
        passed &= _measure_rows(level, _CODES_A_GAME * games)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
