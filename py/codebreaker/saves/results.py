"""How a finished game went, read from its text without replaying it.

Replaying is too slow for thousands of games. `glance` takes only a sound game that is spelt exactly
as this version writes it, and leaves any other text to `format.read_finished`, which has the last
word on what is damaged. The tests hold the two to the same answers.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from codebreaker.rules import RuleError, Rules, Status
from codebreaker.rules.levels import page_rules
from codebreaker.rules.rows import DIGITS
from codebreaker.saves.fields import VERSION
from codebreaker.saves.format import read_finished, write_record
from codebreaker.saves.modes import Mode, Modes
from codebreaker.saves.records import LONGEST_RIVAL, Record
from codebreaker.saves.safe_storage import compact
from codebreaker.saves.scrambling import LANE, unscramble_all
from codebreaker.saves.store import FINISHED, Store

BATCH = 200
_TIME = "([1-9][0-9]{0,9}+)"
# The mode, the sizes and the rows are taken loosely, which is quicker, and are checked afterwards.
_AS_WRITTEN = re.compile(
    rf'\{{"v":{VERSION},"id":"([a-z0-9-]{{1,40}}+)","mode":"([^"]*+)",'
    rf'"started":{_TIME},"ended":{_TIME},"rules":\[([^]]*+)\],"code":"([a-z]{{1,{LANE}}}+)",'
    r'"rows":\[([^]]*+)\],"resigned":(true|false),"helped":(true|false)'
    rf'(?:\}}|(?:,"grade":[1-3])?(?:,"rival":"[a-z0-9-]{{1,{LONGEST_RIVAL}}}")?\}})'
)
_DIGIT_OF_PEG = f"?{DIGITS}".ljust(256, "?").encode()


class Result(NamedTuple):
    """A finished game at a glance. Results sort from the oldest to the newest."""

    ended: int
    started: int
    id: str
    mode: Mode
    rules: Rules
    rows: int
    won: bool
    helped: bool
    # The whole game, as this version writes it.
    text: str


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
        compact(write_record(record)),
    )


def results_in(store: Store, prefix: str = "") -> Iterator[list[Result]]:
    """Yield how the finished games went, or those whose id has a prefix, a batch at a time."""
    names = store.storage.names(FINISHED + prefix)
    for start in range(0, len(names), BATCH):
        for results in results_of(store, store.storage.texts_of(names[start : start + BATCH])):
            yield list(results.values())


def results_of(store: Store, texts: dict[str, str]) -> Iterator[dict[str, Result]]:
    """Yield the results of some stored games by their names. A damaged one is set aside."""
    results = list(zip(texts, glance(texts.values(), store.modes), strict=True))
    yield {name: result for name, result in results if result}
    replay = partial(read_finished, modes=store.modes)
    for name in [name for name, result in results if not result]:
        # A replay is slow enough to be a batch of its own.
        record = store.storage.decode(name, texts[name], replay)
        yield {name: result_of(record)} if record else {}


def glance(texts: Iterable[str], modes: Modes) -> list[Result | None]:
    """Return each stored game's result, or None where it takes a replay to be sure of it."""
    matches = list(map(_AS_WRITTEN.fullmatch, texts))
    spelt_right = list(filter(None, matches))
    pegs = unscramble_all([found[6] for found in spelt_right], [found[1] for found in spelt_right])
    digits = pegs.translate(_DIGIT_OF_PEG).decode()
    codes = (digits[start : start + LANE] for start in range(0, len(digits), LANE))
    modes = {name: mode for name, mode in modes.items() if mode.has_code}
    return [found and _result(found, next(codes), modes) for found in matches]


def _result(found: re.Match[str], lane: str, modes: Modes) -> Result | None:
    identity, mode, started, ended, sizes, letters, rows, resigned, helped = found.groups()
    if mode not in modes or not rows.isascii() or not (board := _board(sizes)):
        return None
    rules, colours, blank_row, to_shape, rows_by_shape = board
    pegs = rules.pegs
    played = rows_by_shape.get(rows.encode().translate(to_shape))
    code, last = lane[:pegs], rows[-pegs - 1 : -1]
    if played is None or blank_row in rows or len(letters) != pegs or code.strip(colours):
        return None
    may_repeat_too_often = pegs - len(set(code)) >= rules.max_copies
    if may_repeat_too_often and max(map(code.count, code)) > rules.max_copies:
        return None
    won, out_of_rows = last == code, played == rules.rows
    played_on_after_winning = rows.count(code) > won
    ended_once = (resigned == "true") != (won or out_of_rows)
    if played_on_after_winning or not ended_once or (out_of_rows and "." in last):
        return None
    return Result(
        int(ended),
        int(started),
        identity,
        modes[mode],
        rules,
        played,
        won,
        helped == "true",
        found.string,
    )


class _Board(NamedTuple):
    rules: Rules
    colours: str
    blank_row: str
    # Turns each colour of the board into a dot, which leaves the shape of the rows.
    to_shape: bytes
    rows_by_shape: dict[bytes, int]


@lru_cache(maxsize=256)
def _board(sizes: str) -> _Board | None:
    if not re.fullmatch("(?:[1-9][0-9]?,){3}[1-9]", sizes):
        return None
    try:
        rules = page_rules(*map(int, sizes.split(",")))
    except RuleError:
        return None
    colours, blank_row = DIGITS[: rules.colours], '"' + "." * rules.pegs + '"'
    to_shape = bytes.maketrans(colours.encode(), b"." * rules.colours)
    shapes = {",".join([blank_row] * rows).encode(): rows for rows in range(rules.rows + 1)}
    return _Board(rules, colours, blank_row, to_shape, shapes)
