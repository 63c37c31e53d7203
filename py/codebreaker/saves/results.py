"""How each finished game went, read without replaying it: that is too slow for thousands."""

from collections.abc import Generator
from functools import partial
from typing import NamedTuple

from codebreaker.rules import Row, Rules, format_row
from codebreaker.saves.fields import field, list_field, number_field, versioned
from codebreaker.saves.format import TIMES, read_code, read_mode, read_name, read_rules
from codebreaker.saves.modes import Mode, Modes
from codebreaker.saves.store import FINISHED, Store


class Result(NamedTuple):
    """A finished game in brief. Results sort from the oldest to the newest."""

    ended: int
    started: int
    id: str
    mode: Mode
    rules: Rules
    code: Row
    rows: int
    won: bool
    helped: bool
    has_rivals: bool


def read_results(store: Store, prefix: str = "") -> Generator[float, None, list[Result]]:
    """Return the results, or those whose id has a prefix, oldest first. Yields the share done."""
    names, results = store.storage.names(FINISHED + prefix), []
    reader = partial(_read_result, modes=store.modes)
    for done, name in enumerate(names):
        yield done / len(names)
        if result := store.storage.read(name, reader):
            results.append(result)
    return sorted(results, key=lambda result: result[:3])


def _read_result(value: object, modes: Modes) -> Result:
    fields = versioned(value)
    identity, mode = read_name(fields, "id"), read_mode(fields, modes)
    rules, rows = read_rules(fields), list_field(fields, "rows", str)
    code = read_code(fields, rules, identity)
    return Result(
        number_field(fields, "ended", TIMES),
        number_field(fields, "started", TIMES),
        identity,
        mode,
        rules,
        code,
        len(rows),
        rows[-1:] == [format_row(code)],
        field(fields, "helped", bool),
        bool(fields.get("rivals") or fields.get("rival")),
    )
