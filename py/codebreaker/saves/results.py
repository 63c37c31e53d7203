"""How a finished game went, read from its text without replaying it.

Replaying is too slow for thousands of games. `glance` takes only a sound game that is spelt exactly
as this version writes it, and leaves any other text to `format.read_finished`, which has the last
word on what is damaged. The tests hold the two to the same answers.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from codebreaker.rules import RuleError, Rules, Status
from codebreaker.rules.levels import page_rules
from codebreaker.rules.rows import DIGITS
from codebreaker.saves.fields import VERSION
from codebreaker.saves.format import read_finished
from codebreaker.saves.modes import Mode, Modes
from codebreaker.saves.records import Record
from codebreaker.saves.scrambling import fingerprints, shifted_back
from codebreaker.saves.store import FINISHED, Store

_BATCH = 200
_TIME = "([1-9][0-9]{0,9})"
_AS_WRITTEN = re.compile(
    rf'\{{"v":{VERSION},"id":"([a-z0-9-]{{1,40}})","mode":"([a-z-]+)",'
    rf'"started":{_TIME},"ended":{_TIME},"rules":\[((?:[1-9][0-9]?,){{3}}[1-9])\],'
    r'"code":"([a-z]+)","rows":\[([0-9.",]+)\],"resigned":(true|false),"helped":(true|false)'
    r'(?:,"grade":[1-3])?\}'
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


def results_in(store: Store, prefix: str = "") -> Iterator[list[Result]]:
    """Yield how the finished games went, or those whose id has a prefix, a batch at a time."""
    stored = store.storage.each_text(FINISHED + prefix)
    replay = partial(read_finished, modes=store.modes)
    while batch := dict(islice(stored, _BATCH)):
        results = []
        for name, result in zip(batch, glance(batch.values(), store.modes), strict=True):
            if result:
                results.append(result)
            elif record := store.storage.decode(name, batch[name], replay):
                results.append(result_of(record))
                # A replay is slow enough to be a batch of its own.
                yield results
                results = []
        yield results


def glance(texts: Iterable[str], modes: Modes) -> list[Result | None]:
    """Return each stored game's result, or None where it takes a replay to be sure of it."""
    matches = list(map(_AS_WRITTEN.fullmatch, texts))
    keys = fingerprints([found[1] for found in matches if found])
    modes = {name: mode for name, mode in modes.items() if mode.has_code}
    return [found and _result(found, keys, modes) for found in matches]


def _result(found: re.Match[str], keys: dict[str, int], modes: Modes) -> Result | None:
    identity, mode, started, ended, sizes, letters, rows, resigned, helped = found.groups()
    if mode not in modes or not (board := _board(sizes)):
        return None
    rules, legal_rows, digits = board
    if len(letters) != rules.pegs or not legal_rows.fullmatch(rows):
        return None
    code = shifted_back(letters, keys[identity]).translate(digits).decode()
    if "?" in code or max(map(code.count, code)) > rules.max_copies:
        return None
    played, last = rows.count(",") + 1, rows[-rules.pegs - 1 : -1]
    won, out_of_rows = last == code, played == rules.rows
    played_on_after_winning = rows.count(code) > won
    ended_once = (resigned == "true") != (won or out_of_rows)
    if played_on_after_winning or not ended_once or (out_of_rows and "." in last):
        return None
    return Result(
        int(ended), int(started), identity, modes[mode], rules, played, won, helped == "true"
    )


@lru_cache(maxsize=64)
def _board(sizes: str) -> tuple[Rules, re.Pattern[str], bytes] | None:
    """Return a board's rules, the pattern of its rows, and each colour's digit or else "?"."""
    try:
        rules = page_rules(*map(int, sizes.split(",")))
    except RuleError:
        return None
    digits = DIGITS[: rules.colours]
    row = rf'"(?!\.+")[{digits}.]{{{rules.pegs}}}"'
    legal_rows = re.compile(f"{row}(?:,{row}){{0,{rules.rows - 1}}}")
    return rules, legal_rows, f"?{digits}".ljust(256, "?").encode()
