"""`python -m bench.coach_speed`: the coach's speed and memory, inside Pyodide under Node.

The coach is imported inside the functions, so that its modules count towards its memory.
"""

import json
import random
import sys
import tracemalloc
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from time import perf_counter

from codebreaker.rules import LEVELS, Clue, Row, Rules, Turn, parse_row, score

_EXTREME = LEVELS["extreme"]
_LARGEST = Rules(pegs=8, colours=10, rows=14, max_copies=8)
_GAMES = 200
_SPLIT_ROWS = [parse_row(row) for row in ("112345", "123456", "778899")]
_MEGABYTE = 1e6


def _slices(work: Generator[None, None, object]) -> list[float]:
    """Run work to its end, and return the milliseconds from each yield to the next."""
    times = [perf_counter()]
    times += [perf_counter() for _ in work]
    times.append(perf_counter())
    return [1000 * (times[n + 1] - times[n]) for n in range(len(times) - 1)]


def _milliseconds(job: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = perf_counter()
        job()
        times.append(1000 * (perf_counter() - start))
    return median(times)


def _plain_split(codes: Sequence[tuple[int, ...]], row: Sequence[int]) -> list[int]:
    counts = [0] * 100
    played = [(colour, row.count(colour)) for colour in set(row)]
    for code in codes:
        exact = shared = 0
        for slot, peg in enumerate(code):
            if peg == row[slot]:
                exact += 1
        for colour, copies in played:
            held = code.count(colour)
            shared += held if held < copies else copies
        counts[exact * 10 + shared - exact] += 1
    return counts


def _positions(rules: Rules, games: int) -> Iterator[tuple[Turn, ...]]:
    """Every position of some games. Players take turns: the coach, rows that fit, any rows."""
    from codebreaker.coach.choosing.suggestions import suggest
    from codebreaker.coach.codes import fitting
    from codebreaker.coach.codes.sampling import listed
    from codebreaker.work import finish

    chance = random.Random(1)
    for game in range(games):
        secret = rules.draw_code(chance)
        turns: tuple[Turn, ...] = ()
        row: Row = ()
        while row != secret and len(turns) < rules.rows:
            yield turns
            if game % 3 == 0:
                row = suggest(rules, turns)
            elif game % 3 == 1 or len(turns) > 4:
                row = chance.choice(finish(listed(finish(fitting(rules, turns)), 50)))
            else:
                row = tuple(chance.randint(0, rules.colours) or None for _ in secret)
            turns += (Turn(row, score(secret, row)),)


def _verdict(name: str, figure: str, target: str, met: bool) -> bool:
    print(f"{name}: {figure} (target {target}: {'met' if met else 'MISSED'})")
    return met


def _gaps(name: str, slices: list[float]) -> None:
    slices.sort()
    usual, longest = slices[len(slices) * 999 // 1000], slices[-1]
    print(f"  between yields, {name}: longest {longest:.1f} ms, 99.9% within {usual:.1f} ms")


def _measure_hints() -> float:
    from codebreaker.coach.choosing.suggestions import suggesting
    from codebreaker.coach.codes import fitting
    from codebreaker.coach.reasoning.posing import next_question

    print(f"first use, building the tables: {sum(_slices(fitting(_EXTREME, ()))):.1f} ms")
    totals: dict[str, list[float]] = {"suggesting": [], "next_question": []}
    slices: dict[str, list[float]] = {name: [] for name in totals}
    for turns in _positions(_EXTREME, _GAMES):
        # Any kind of hint may be the one that has to apply the newest clue.
        counting = _slices(fitting(_EXTREME, turns))
        for name, work in (
            ("suggesting", suggesting(_EXTREME, turns)),
            ("next_question", next_question(_EXTREME, tuple(turns))),
        ):
            times = counting + _slices(work)
            totals[name].append(sum(times))
            slices[name] += times
    for name, times in totals.items():
        print(
            f"{name}, {len(times)} positions of {_GAMES} Extreme games: "
            f"median {median(times):.1f} ms, slowest {max(times):.1f} ms"
        )
        _gaps(name, slices[name])
    return max(max(times) for times in totals.values())


def _measure_largest() -> None:
    from codebreaker.coach.choosing.judging import judging_last
    from codebreaker.coach.choosing.suggestions import suggesting

    suggestions, reviews = [], []
    for turns in _positions(_LARGEST, 2):
        suggestions.append(_slices(suggesting(_LARGEST, turns)))
        if turns:
            reviews.append(_slices(judging_last(_LARGEST, tuple(turns))))
    print(
        f"8 pegs, 10 colours: slowest suggestion {max(map(sum, suggestions)):.0f} ms, "
        f"slowest review of a row {max(map(sum, reviews)):.0f} ms"
    )
    _gaps("8 pegs", [time for times in suggestions + reviews for time in times])


def _measure_splits(splitter: Callable[[str, str], Callable[[int], str]]) -> list[float]:
    from codebreaker.coach.codes import fitting
    from codebreaker.work import finish

    rows = product(range(1, _EXTREME.colours + 1), repeat=_EXTREME.pegs)
    codes = [row for row in rows if max(map(row.count, row)) <= _EXTREME.max_copies]
    javascript = splitter(json.dumps(codes), json.dumps(_SPLIT_ROWS))
    everything = finish(fitting(_EXTREME, ()))

    def split(row: Row) -> dict[Clue, int]:
        return finish(everything.counts_by_clue(row))

    times = []
    for index, row in enumerate(_SPLIT_ROWS):
        by_bitsets = partial(split, row)
        by_python = partial(_plain_split, codes, [peg or 0 for peg in row])
        by_javascript = partial(javascript, index)
        counts = by_bitsets()
        in_order = [counts.get(Clue(*divmod(clue, 10)), 0) for clue in range(100)]
        if not in_order == by_python() == json.loads(by_javascript()):
            raise AssertionError(f"the three splits by {row} differ")
        times.append(
            (
                _milliseconds(by_bitsets, repeats=21),
                _milliseconds(by_python, repeats=1),
                _milliseconds(by_javascript, repeats=21),
            )
        )
    return [sum(column) / len(column) for column in zip(*times, strict=True)]


def measure_speed(
    splitter: Callable[[str, str], Callable[[int], str]], heap_size: Callable[[], int]
) -> bool:
    """Print the timings, and say whether they meet their targets. Called by coach_speed.js."""
    heap = heap_size()
    hint = _measure_hints()
    _measure_largest()
    print(f"the WebAssembly heap grew by {(heap_size() - heap) / _MEGABYTE:.1f} MB")
    bitsets, python, javascript = _measure_splits(splitter)
    print(f"split: bitsets {bitsets:.2f} ms, Python {python:.0f} ms, JS {javascript:.1f} ms")
    over_python, over_javascript = python / bitsets, javascript / bitsets
    return all(
        [
            _verdict("against a Python loop", f"{over_python:.0f}x", "300x", over_python >= 300),
            _verdict("against a JS loop", f"{over_javascript:.1f}x", "3x", over_javascript >= 3),
            _verdict(
                "slowest hint / Python loop", f"{hint / python:.3f}", "0.1", hint < python / 10
            ),
        ]
    )


def measure_memory() -> bool:
    """Print the most memory that the coach held at once. Needs an interpreter of its own."""
    tracemalloc.start()
    from codebreaker.coach.choosing.judging import judging_last
    from codebreaker.coach.reasoning.posing import next_question
    from codebreaker.work import finish

    met = []
    for name, rules, games in (("Extreme", _EXTREME, 9), ("then 8 pegs", _LARGEST, 2)):
        for turns in _positions(rules, games):
            finish(next_question(rules, tuple(turns)))
            if turns:
                finish(judging_last(rules, tuple(turns)))
        peak = tracemalloc.get_traced_memory()[1] / _MEGABYTE
        met.append(_verdict(f"peak memory, {name}", f"{peak:.1f} MB", "40 MB", peak < 40))
    return all(met)


if __name__ == "__main__":
    import subprocess

    runner = Path(__file__).with_suffix(".js")
    sys.exit(subprocess.run(["node", runner], cwd=runner.parent.parent, check=False).returncode)
