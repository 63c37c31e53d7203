"""How a finished game went, read from its text without replaying it.

Replaying is too slow for thousands of games. `glance` takes only a sound game that is spelt exactly
as this version writes it, and leaves any other text to `format.read_finished`, which has the last
word on what is damaged. The tests hold the two to the same answers.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from codebreaker.rules import RuleError, Rules, Status
from codebreaker.rules.levels import page_rules
from codebreaker.rules.rows import DIGITS
from codebreaker.saves.fields import VERSION
from codebreaker.saves.modes import Mode, Modes
from codebreaker.saves.records import Record
from codebreaker.saves.scrambling import unscramble

_TIME = "([1-9][0-9]{0,9})"
_AS_WRITTEN = re.compile(
    rf'\{{"v":{VERSION},"id":"([a-z0-9-]{{1,40}})","mode":"([a-z-]+)",'
    rf'"started":{_TIME},"ended":{_TIME},"rules":\[((?:[1-9][0-9]?,){{3}}[1-9])\],'
    r'"code":"([a-z]+)","rows":\[([0-9.",]+)\],"resigned":(true|false),"helped":(true|false)\}'
)


class Result(NamedTuple):
    """A finished game without its pegs. Results sort from the oldest to the newest."""

    ended: int
    started: int
    id: str
    mode: Mode
    rules: Rules
    rows: int
    won: bool
    helped: bool


def result_of(record: Record) -> Result:
    """Return how a finished game went."""
    game = record.game
    return Result(
        record.ended or 0,
        record.started,
        record.id,
        record.mode,
        game.rules,
        len(game.turns),
        game.status is Status.WON,
        record.helped,
    )


def glance(text: str, modes: Modes) -> Result | None:
    """Return a stored game's result, or None if it takes a replay to be sure of it."""
    if not (found := _AS_WRITTEN.fullmatch(text)):
        return None
    identity, mode_name, started, ended, sizes, letters, rows, resigned, helped = found.groups()
    mode, board = modes.get(mode_name), _board(sizes)
    if not (mode and mode.has_code and board):
        return None
    rules, legal_rows, digit_of = board
    if len(letters) != rules.pegs or not legal_rows.fullmatch(rows):
        return None
    code = "".join([digit_of.get(peg, "?") for peg in unscramble(letters, identity)])
    if "?" in code or max(map(code.count, code)) > rules.max_copies:
        return None
    played, last = rows.count(",") + 1, rows[-rules.pegs - 1 : -1]
    won, out_of_rows = last == code, played == rules.rows
    played_on_after_winning = rows.count(code) > won
    ended_once = (resigned == "true") != (won or out_of_rows)
    if played_on_after_winning or not ended_once or (out_of_rows and "." in last):
        return None
    return Result(int(ended), int(started), identity, mode, rules, played, won, helped == "true")


@lru_cache(maxsize=64)
def _board(sizes: str) -> tuple[Rules, re.Pattern[str], dict[int | None, str]] | None:
    """Return a board's rules, the pattern of its list of rows, and each colour's digit."""
    try:
        rules = page_rules(*map(int, sizes.split(",")))
    except RuleError:
        return None
    digits = DIGITS[: rules.colours]
    row = rf'"(?!\.+")[{digits}.]{{{rules.pegs}}}"'
    return rules, re.compile(f"{row}(?:,{row}){{0,{rules.rows - 1}}}"), dict(enumerate(digits, 1))
