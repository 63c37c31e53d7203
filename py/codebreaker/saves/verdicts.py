"""The verdicts that a game keeps in a memo, once it has been on screen after its end."""

from functools import lru_cache
from typing import cast, get_args

from codebreaker.rules import Status
from codebreaker.rules.verdicts import Credit, Luck, Verdict
from codebreaker.saves.records import Record, Table

_MEMO = "verdicts"
_LETTERS: dict[str, Verdict] = {"s": "sound", "u": "useful", "x": "slip"}


def is_judged(record: Record) -> bool:
    """Whether a game has ended, and has rows of the player's own to judge."""
    mode = record.mode
    has_rows = bool(record.game.turns) and not mode.one_try
    return record.ended is not None and mode.is_contested and has_rows


def is_flawless(record: Record, credit: Credit | None) -> bool:
    """Whether a game was won unaided, and every row with a verdict was sound."""
    unaided_win = record.game.status is Status.WON and not record.helped
    return unaided_win and credit is not None and not credit.to_learn_from


def kept_credit(table: Table) -> Credit | None:
    """Return the verdicts that a game has kept, if it has any."""
    if not is_judged(table.record):
        return None
    return _read(table.memo(_MEMO), len(table.record.game.turns))


@lru_cache(maxsize=4)
def _read(memo: str, rows: int) -> Credit | None:
    letters, _, luck = memo.partition("/")
    if len(letters) != rows - 1 or set(letters) - _LETTERS.keys() or luck not in get_args(Luck):
        return None
    return Credit(tuple([_LETTERS[letter] for letter in letters]), cast(Luck, luck))


def with_credit(table: Table, credit: Credit) -> Table:
    """Return a game that keeps its verdicts."""
    letter_of = {verdict: letter for letter, verdict in _LETTERS.items()}
    letters = "".join([letter_of[verdict] for verdict in credit.verdicts])
    return table.with_memo(_MEMO, f"{letters}/{credit.luck}")
