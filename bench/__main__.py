"""python -m bench [PART…]: prints each figure with its target, and fails if a limit is passed."""

import argparse
import sys
from collections.abc import Callable, Iterator

from bench import history, long_work, memory, size, start, tap, verdict_time
from bench.figures import HEADING, Figure
from bench.lab import Lab, open_lab

PARTS: dict[str, Callable[[Lab], Iterator[Figure]]] = {
    "bytes": size.measure,
    "start": start.measure,
    "tap": tap.measure,
    "history": history.measure,
    "work": long_work.measure,
    "verdicts": verdict_time.measure,
    "memory": memory.measure,
}


def main() -> int:
    """Run the parts that are named, or all of them."""
    parser = argparse.ArgumentParser(prog="python -m bench", description="Measure the game.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"no part is called {unknown[0]}: choose from {', '.join(PARTS)}")
    passed = True
    with open_lab() as lab:
        print(HEADING)
        for name in names:
            for figure in PARTS[name](lab):
                print(figure, flush=True)
                passed &= figure.passes
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
