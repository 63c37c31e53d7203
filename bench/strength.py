"""`python -m bench.strength [BOARD...]`: the rows needed by a player who follows `suggest`."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from statistics import fmean, stdev

from bench.boards import boards_named
from codebreaker.coach.choosing.suggestions import suggest
from codebreaker.rules import Clue, Row, Rules, Turn, score
from codebreaker.rules.levels import BOARDS

_SAMPLE = 20_000
_SEED = 1
_MOST_PLAYED_IN_FULL = 100_000


def rows_needed(
    rules: Rules,
    codes: Sequence[Row],
    choose: Callable[[Rules, Sequence[Turn]], Row] = suggest,
    turns: tuple[Turn, ...] = (),
) -> Iterator[int]:
    """The length of each code's game. Games that start alike share the rows chosen for them."""
    row = choose(rules, turns)
    parts: dict[Clue, list[Row]] = {}
    for code in codes:
        parts.setdefault(score(code, row), []).append(code)
    for clue, part in parts.items():
        if clue.exact == rules.pegs:
            yield from [len(turns) + 1] * len(part)
        else:
            yield from rows_needed(rules, part, choose, (*turns, Turn(row, clue)))


def _report(name: str) -> str:
    rules, chance = BOARDS[name], random.Random(_SEED)
    sampled = rules.colours**rules.pegs > _MOST_PLAYED_IN_FULL
    if sampled:
        codes = [rules.draw_code(chance) for _ in range(_SAMPLE)]
    else:
        rows = product(range(1, rules.colours + 1), repeat=rules.pegs)
        codes = [row for row in rows if max(map(row.count, row)) <= rules.max_copies]
    lengths = list(rows_needed(rules, codes))
    error = f" ± {stdev(lengths) / len(lengths) ** 0.5:.4f} (standard error)" if sampled else ""
    return (
        f"{name}: {sum(lengths):,} rows over {len(lengths):,} {'sampled ' * sampled}codes, "
        f"{fmean(lengths):.4f}{error} on average, at worst {max(lengths)}; "
        f"games by length {dict(sorted(Counter(lengths).items()))}"
    )


def main() -> None:
    """Print a line for each board named, or for all of them."""
    names = boards_named(__doc__)
    for name in names:
        print(_report(name), flush=True)


if __name__ == "__main__":
    main()
