"""A good row to play next."""

from collections.abc import Iterable
from functools import cache

from codebreaker.coach.choosing.openings import OPENINGS
from codebreaker.coach.choosing.ranking import choosing
from codebreaker.coach.codes import checked_turns
from codebreaker.coach.codes.conflicts import some_fitting
from codebreaker.coach.codes.sampling import listed
from codebreaker.rules import Row, Rules, Turn, parse_row
from codebreaker.rules.verdicts import fits
from codebreaker.work import Work, finish


def suggest(rules: Rules, turns: Iterable[Turn]) -> Row:
    """A complete row, the same on every machine. Only on the last row must it be able to win."""
    return finish(suggesting(rules, turns))


def suggesting(rules: Rules, turns: Iterable[Turn], *, must_fit: bool = False) -> Work[Row]:
    """`suggest`, in slices. With `must_fit`, it is the best row that could be the code."""
    turns = checked_turns(rules, turns)
    codes = yield from some_fitting(rules, turns)
    if len(turns) >= rules.rows - 1:
        return (yield from listed(codes, 1))[0]
    stored = _stored_row(rules, turns)
    if stored and (not must_fit or fits(rules, turns, stored)):
        return stored
    return (yield from choosing(codes, must_fit=must_fit))


def board_of(rules: Rules) -> tuple[int, int, int]:
    """What decides the possible codes, and so the key to `OPENINGS`."""
    return rules.pegs, rules.colours, min(rules.max_copies, rules.pegs)


def _stored_row(rules: Rules, turns: tuple[Turn, ...]) -> Row | None:
    tree, path = _tree(OPENINGS.get(board_of(rules), "")), ""
    for row, (exact, misplaced) in turns:
        if tree.get(path) != row:
            return None
        path += f"{exact}{misplaced}"
    return tree.get(path)


@cache
def _tree(text: str) -> dict[str, Row]:
    entries = (entry.split(":") for entry in text.split())
    return {path: parse_row(row) for path, row in entries}
