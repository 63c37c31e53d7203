"""`python -m bench.openings [BOARD...]` searches for rows worth storing, and rewrites openings.py.

A row is stored only where it beats the one that the coach would find unaided, or leads to such a
row. Run this again after any change to how the coach chooses.
"""

import textwrap
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from pathlib import Path

from bench.boards import boards_named
from codebreaker.coach.choosing import openings
from codebreaker.coach.choosing.costs import split_cost
from codebreaker.coach.choosing.ranking import choosing, ranked_rows
from codebreaker.coach.choosing.suggestions import board_of
from codebreaker.coach.choosing.trials import trials_on
from codebreaker.coach.codes import Codes, fitting
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.codes.sampling import listed
from codebreaker.rules import Rules, Turn, format_row
from codebreaker.rules.levels import BOARDS
from codebreaker.work import finish

Tree = dict[str, Pegs]
"""Rows, by the digits of the clues that lead to them."""
Planner = Callable[[Codes, int], Pegs | None]
"""Given the codes left and the rows played, the row to play, or None to stop planning."""

_SEARCH_WIDTH = 12
_HEADER = '''\
"""Rows that `python -m bench.openings` found by searching for longer than a player would wait.

Do not edit. A board is (pegs, colours, most copies). "1002:1234" means: after the stored rows drew
the clues (1, 0) and (0, 2), play 1234.
"""

OPENINGS: dict[tuple[int, int, int], str] = {
'''


def _branches(codes: Codes, row: Pegs) -> Iterator[tuple[str, Codes]]:
    for clue in finish(codes.counts_by_clue(row)):
        if clue.exact < len(row):
            yield f"{clue.exact}{clue.misplaced}", finish(codes.narrowed(Turn(row, clue)))


def _grow(codes: Codes, plan: Planner, depth: int = 0) -> Tree:
    row = plan(codes, depth) if codes.count > 2 else None
    if row is None:
        return {}
    tree = {
        clue + path: reply
        for clue, part in _branches(codes, row)
        for path, reply in _grow(part, plan, depth + 1).items()
    }
    return {"": row, **tree} if tree or not depth or row != finish(choosing(codes)) else {}


def _deep_search(rules: Rules) -> Planner:
    """For small boards: try the most promising rows at every turn, to the end of every game."""
    every_row = rules.colours**rules.pegs

    def split(codes: tuple[Pegs, ...], row: Pegs) -> list[tuple[Pegs, ...]]:
        trials = finish(trials_on(rules, codes))
        return [tuple(codes[index] for index in part) for part in trials.parts(trials.clues(row))]

    @cache
    def best(codes: tuple[Pegs, ...]) -> tuple[int, Pegs]:
        if len(codes) <= 2:
            return 2 * len(codes) - 1, codes[0]
        trials = finish(trials_on(rules, codes))
        shapes: set[tuple[int, ...]] = set()
        found = len(codes) ** 2, codes[0]
        ranked = finish(ranked_rows(trials, every_row))
        for row in sorted(ranked, key=lambda row: (trials.cost(trials.clues(row)), row)):
            clues = trials.clues(row)
            # Rows with equal counts for every clue are nearly always images of one another.
            shape = tuple(sorted(clues))
            if shape not in shapes and len(set(clues)) > 1:
                shapes.add(shape)
                parts = sorted(split(codes, row), key=len, reverse=True)
                needed = total(parts, len(codes), found[0])
                if needed < found[0]:
                    found = needed, row
                if len(shapes) == _SEARCH_WIDTH:
                    break
        return found

    def total(parts: list[tuple[Pegs, ...]], count: int, bound: int) -> int:
        least = count + sum(2 * len(part) - 1 for part in parts)
        for part in parts:
            if least >= bound:
                break
            least += best(part)[0] - (2 * len(part) - 1)
        return least

    def plan(codes: Codes, depth: int) -> Pegs:
        left = tuple(finish(listed(codes, codes.count)))
        least, row = best(left)
        unaided = finish(choosing(codes))
        if not depth:
            return row
        return unaided if total(split(left, unaided), len(left), least + 1) <= least else row

    return plan


def _rows_needed(codes: Codes, row: Pegs | None = None) -> int:
    """The rows that the unaided coach needs for all these codes, starting with `row` if given."""
    if codes.count <= 2:
        return 2 * codes.count - 1
    branches = _branches(codes, row or finish(choosing(codes)))
    return codes.count + sum(_rows_needed(part) for _, part in branches)


def _shortlist(codes: Codes, depth: int, sample: int, recounts: int) -> list[Pegs]:
    """Good rows of different shapes, cheapest first by their exact counts."""
    rules = codes.rules
    if depth:
        trials = finish(trials_on(rules, finish(listed(codes, sample))))
        rows = [finish(choosing(codes)), *finish(ranked_rows(trials, 3000))[:recounts]]
    else:
        steps = product((0, 1), repeat=rules.pegs - 1)
        rows = sorted(tuple(1 + sum(step[:n]) for n in range(rules.pegs)) for step in steps)
    shapes: dict[object, tuple[int, Pegs]] = {}
    for row in rows:
        counts = finish(codes.counts_by_clue(row))
        shapes.setdefault(tuple(counts.items()), (split_cost(counts, rules.pegs), row))
    return [row for _, row in sorted(shapes.values())]


def _play_out(widths: tuple[int, ...], fewest_codes: int) -> Planner:
    """For large boards: play every game out from the best few rows, `widths` of them by turn."""

    def plan(codes: Codes, depth: int) -> Pegs | None:
        if depth >= len(widths) or (depth > 1 and codes.count < fewest_codes):
            return None
        early = depth < 2
        rows = _shortlist(codes, depth, 12_000 if early else 4000, 400 if early else 60)
        if widths[depth] == 1:
            return rows[0]
        unaided = [finish(choosing(codes))] if depth else []
        rows = list(dict.fromkeys([*unaided, *rows[: widths[depth]]]))
        return min(rows, key=lambda row: _rows_needed(codes, row))

    return plan


def _planner(name: str) -> Planner:
    if name == "medium":
        return _play_out((2, 16, 16), fewest_codes=20)
    if name == "hard":
        return _play_out((2, 4, 3), fewest_codes=400)
    if name == "extreme":
        return _play_out((1, 1, 1), fewest_codes=2000)
    return _deep_search(BOARDS[name])


def main() -> None:
    """Search the boards named, or all of them, and keep what is stored for the others."""
    names = boards_named(__doc__)
    stored = dict(openings.OPENINGS)
    for name in names:
        tree = _grow(finish(fitting(BOARDS[name], ())), _planner(name))
        print(f"{name}: {len(tree)} rows, opening with {format_row(tree[''])}", flush=True)
        stored[board_of(BOARDS[name])] = " ".join(
            f"{path}:{format_row(row)}" for path, row in tree.items()
        )
        entries = [
            f'    {board}: """\n' + textwrap.fill(" ".join(text.split()), 100) + '\n""",\n'
            for board, text in sorted(stored.items())
        ]
        Path(openings.__file__).write_text(_HEADER + "".join(entries) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
