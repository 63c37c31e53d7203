"""The `codebreaker` command."""

import argparse
import os
import re
import sys
import threading
import webbrowser
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from codebreaker.command.publish import publish
from codebreaker.command.server import DEFAULT_PORT, open_server
from codebreaker.rules import RuleError
from codebreaker.rules.levels import BOARDS, PAGE_SIZES
from codebreaker.site.current import current_site
from codebreaker.site.previews import placed_at, site_address
from codebreaker.site.sources import SiteError

# A dash or an arrow may be part of a turn.
_OPTION = re.compile(r"--?[^\W\d]")


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break with the next option added.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        """Say what is wrong in one line, without the usage."""
        self.exit(2, f"{self.prog}: {message}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    parser = _parser()
    options, extra = parser.parse_known_args(words)
    # argparse cannot take turns on both sides of an option.
    if extra and (options.run is not _solve or any(map(_OPTION.match, extra))):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if extra:
        options.turns = [*options.turns, *extra]
    try:
        options.run(options)
    except BrokenPipeError:
        # The reader has had enough, as `head` has. Python would flush once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (SiteError, RuleError, OSError) as error:
        print(f"codebreaker: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 0 if options.run is _serve else 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="codebreaker", description="Codebreaker Master, a code-breaking game.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="serve the game and open it (the default)")
    port = partial(_number_in, range(65536))
    serve.add_argument("--port", type=port, help=f"default: the first free from {DEFAULT_PORT}")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices play")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("folder", metavar="DIR", type=Path)
    build.set_defaults(run=_build)

    solve = commands.add_parser("solve", help="say what some clues prove, and what to play next")
    solve.add_argument(
        "--level", type=str.lower, choices=BOARDS, default="easy", help="default: easy"
    )
    for option, size, meaning in (
        ("--pegs", "pegs", "pegs in a row"),
        ("--colours", "colours", "colours"),
        ("--copies", "max_copies", "most copies of a colour in the code"),
    ):
        sizes = PAGE_SIZES[size]
        advice = f"{meaning}, from {sizes[0]} to {sizes[-1]}; default: the level's"
        solve.add_argument(option, type=partial(_number_in, sizes), metavar="N", help=advice)
    solve.add_argument("--json", action="store_true", help="print JSON")
    solve.add_argument(
        "turns",
        metavar="ROW=CLUE",
        nargs="*",
        help="such as 12.4=1,2 (exact, misplaced), ReYeBlOr=BWW or red,red,blue,green=1A2B",
    )
    solve.set_defaults(run=_solve)
    return parser


def _number_in(numbers: range, text: str) -> int:
    if text.strip() not in map(str, numbers):
        first, last = numbers[0], numbers[-1]
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from {first} to {last}")
    return int(text)


def _serve(options: argparse.Namespace) -> None:
    with open_server(options.host, options.port) as server:
        server.site = current_site()
        print(f"Codebreaker Master is at {server.url} (Ctrl+C stops it)", flush=True)
        if not options.no_open:
            # A text browser would otherwise block the server that it is waiting for.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def _build(options: argparse.Namespace) -> None:
    if options.folder.exists() and not options.folder.is_dir():
        raise SiteError(f"{options.folder} is a file, not a folder")
    address = site_address(os.environ)
    publish(placed_at(current_site(), address), options.folder)
    print(f"Wrote the site to {options.folder}")


def _solve(options: argparse.Namespace) -> None:
    from codebreaker.command.solve import solve
    from codebreaker.command.typed.boards import chosen_board

    rules = chosen_board(options.level, options.pegs, options.colours, options.copies)
    print(solve(rules, options.turns, options.json), flush=True)
