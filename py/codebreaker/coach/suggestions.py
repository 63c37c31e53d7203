"""A good row to play next."""

from collections.abc import Iterable
from functools import cache

from codebreaker.coach.choosing import choosing
from codebreaker.coach.codes import checked_turns, fitting
from codebreaker.coach.openings import OPENINGS
from codebreaker.coach.sampling import listed
from codebreaker.coach.work import Work, finish
from codebreaker.rules import Row, RuleError, Rules, Turn, format_row, parse_row


def suggest(rules: Rules, turns: Iterable[Turn]) -> Row:
    """A complete row, the same on every machine. Only on the last row must it be able to win."""
    return finish(suggesting(rules, turns))


def suggesting(rules: Rules, turns: Iterable[Turn]) -> Work[Row]:
    """`suggest`, in slices."""
    turns = checked_turns(rules, turns)
    codes = yield from fitting(rules, turns)
    if not codes:
        raise RuleError((yield from _why_none_fits(rules, turns)))
    if len(turns) >= rules.rows - 1:
        return (yield from listed(codes, 1))[0]
    return _stored_row(rules, turns) or (yield from choosing(codes))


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


def _why_none_fits(rules: Rules, turns: tuple[Turn, ...]) -> Work[str]:
    number = 1
    while (yield from fitting(rules, turns[:number])):
        number += 1
    row, clue = turn = turns[number - 1]
    named = f"row {number} ({format_row(row)}={clue.exact},{clue.misplaced})"
    if (yield from fitting(rules, [turn])):
        return f"no code fits these clues: {named} conflicts with the rows before it"
    return f"no code fits these clues: the clue of {named} is impossible on this board"
