"""The command line that the coach's scripts share."""

import argparse

from codebreaker.rules.levels import BOARDS


def boards_named(description: str | None) -> list[str]:
    """Return the boards named on the command line, or all of them."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("boards", nargs="*", metavar="BOARD", help=", ".join(BOARDS))
    names = parser.parse_args().boards or list(BOARDS)
    if unknown := set(names) - set(BOARDS):
        parser.error(f"no such board: {', '.join(sorted(unknown))}")
    return names
