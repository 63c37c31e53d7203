"""What the coach remembers of a game. It is all in the table's memos, so a reload loses none."""

import json
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from codebreaker.app.model import Model
from codebreaker.board.asking.attempts import Attempt, Outcome
from codebreaker.coach.facts import Fact, Kind
from codebreaker.features.hints import ON_SCREEN, PROVED
from codebreaker.rules import Row, Rules, Turn, format_row
from codebreaker.saves.fields import DamagedError, list_field, number_field, parse_json

HintPage = Literal["offer", "notes", "question", "supposition", "row"]

_COUNTS = range(1000)


class Hint(NamedTuple):
    """What the coach was asked. Its answers never vary, so this is enough to show one again."""

    page: HintPage
    # The notes, the number of steps proved and the draft, when this question was asked for.
    known: tuple[Fact, ...] = ()
    heard: int = 0
    draft: Row = ()
    attempt: Attempt = Attempt()


def open_hint(model: Model) -> Hint | None:
    """Return the hint on screen, if it can be read and is about this position."""
    return _read(model.table.memo(ON_SCREEN), model.game.rules, model.game.turns)


def showing(model: Model, hint: Hint) -> Model:
    """Put a hint on screen."""
    fields = {**hint._asdict(), "draft": [peg or 0 for peg in hint.draft]}
    fields |= fields.pop("attempt")._asdict()
    text = json.dumps({"rows": _written(model.game.turns), **fields}, separators=(",", ":"))
    return model.with_table(model.table.with_memo(ON_SCREEN, text))


def closed(model: Model) -> Model:
    """Take the hint off the screen."""
    return model.with_table(model.table.with_memo(ON_SCREEN, ""))


def steps_proved(model: Model) -> tuple[str, ...]:
    """Return the keys of the steps proved, in order. Correcting a typed-in clue undoes them."""
    rows, *keys = model.table.memo(PROVED).split("\n")
    return tuple(keys) if _written(model.game.turns).startswith(rows) else ()


def with_step_proved(model: Model, key: str) -> Model:
    """Remember a step, so that it is not asked again."""
    lines = dict.fromkeys((_written(model.game.turns), *steps_proved(model), key))
    return model.with_table(model.table.with_memo(PROVED, "\n".join(lines)))


@lru_cache(maxsize=2)
def _written(turns: tuple[Turn, ...]) -> str:
    return " ".join(f"{format_row(row)}:{clue.exact},{clue.misplaced}" for row, clue in turns)


@lru_cache(maxsize=4)
def _read(text: str, rules: Rules, turns: tuple[Turn, ...]) -> Hint | None:
    try:
        fields = parse_json(text)
        if not isinstance(fields, dict) or fields.get("rows") != _written(turns):
            return None
        page, outcome = fields.get("page"), fields.get("outcome")
        draft = list_field(fields, "draft", int)[: rules.pegs]
        if page not in get_args(HintPage) or outcome not in get_args(Outcome):
            return None
        miss = tuple(list_field(fields, "miss", int))
        return Hint(
            fields["page"],
            tuple(_fact(one, rules) for one in list_field(fields, "known", list)),
            number_field(fields, "heard", _COUNTS),
            tuple(peg if 0 < peg <= rules.colours else None for peg in draft),
            Attempt(number_field(fields, "part", _COUNTS), miss, fields["outcome"]),
        )
    except DamagedError:
        return None


def _fact(parts: list[Any], rules: Rules) -> Fact:
    match parts:
        case [kind, int(colour), int(number)] if kind in get_args(Kind):
            highest = rules.pegs - 1 if kind.endswith("-slot") else rules.pegs
            if 1 <= colour <= rules.colours and 0 <= number <= highest:
                return Fact(kind, colour, number)
    raise DamagedError("a note does not fit the board")
