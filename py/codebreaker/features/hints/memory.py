"""What the coach remembers of a game. It is all in the table's memos, so a reload loses none."""

import json
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from codebreaker.app.model import Model
from codebreaker.coach.facts import Fact, Kind
from codebreaker.coach.reasoning.tries import Peg
from codebreaker.features.hints import ON_SCREEN
from codebreaker.features.hints.stepping import Spot
from codebreaker.rules import Rules
from codebreaker.saves.fields import DamagedError, field, list_field, number_field, parse_json

HintPage = Literal["fact", "walk", "row"]

# A hint that is put away has a memo of its own, so that a start need not import the coach.
_PUT_AWAY, _TOLD = "hint-put-away", "facts-told"
_COUNTS = range(1000)


class Hint(NamedTuple):
    """What the coach was asked. Its answers never vary, so this is enough to show one again."""

    # How many rows had been played.
    played: int
    page: HintPage = "fact"
    # Whether the test of the draft lies over that page, and the draft that was tested last.
    testing: bool = False
    tested: str = ""
    # The notes to look for a mistake in.
    notes: tuple[Fact, ...] = ()
    # The notes, and the number of facts told, when this fact was asked for.
    known: tuple[Fact, ...] = ()
    heard: int = 0
    spot: Spot = Spot()
    # Whether it is the hint that made the game a helped one.
    first: bool = False


def open_hint(model: Model) -> Hint | None:
    """Return the hint on screen, if it can be read and is about this position."""
    return _read(model.table.memo(ON_SCREEN), model.game.rules, len(model.game.turns))


def hint_put_away(model: Model) -> Hint | None:
    """Return the hint that the player closed in this position without being done with it."""
    return _read(model.table.memo(_PUT_AWAY), model.game.rules, len(model.game.turns))


def showing(model: Model, hint: Hint) -> Model:
    """Put a hint on screen."""
    return model.with_table(model.table.with_memo(ON_SCREEN, _write(hint)).with_memo(_PUT_AWAY, ""))


def closed(model: Model, to_resume: Hint | None = None) -> Model:
    """Take the hint off the screen, and keep the one that the bulb is to bring back."""
    kept = _write(to_resume) if to_resume else ""
    return model.with_table(model.table.with_memo(ON_SCREEN, "").with_memo(_PUT_AWAY, kept))


def facts_told(model: Model) -> tuple[str, ...]:
    """Return the keys of the facts told in this game, in order."""
    return tuple(model.table.memo(_TOLD).splitlines())


def with_fact_told(model: Model, key: str) -> Model:
    """Remember a fact, so that it is not offered again."""
    told = facts_told(model)
    if key in told:
        return model
    return model.with_table(model.table.with_memo(_TOLD, "\n".join((*told, key))))


def _write(hint: Hint) -> str:
    fields = hint._asdict()
    return json.dumps({**fields.pop("spot")._asdict(), **fields}, separators=(",", ":"))


@lru_cache(maxsize=4)
def _read(text: str, rules: Rules, played: int) -> Hint | None:
    try:
        fields = parse_json(text)
        if not isinstance(fields, dict) or fields.get("page") not in get_args(HintPage):
            return None
        taps = _pegs(field(fields, "taps", list))
        failed = list_field(fields, "failed", list)
        hint = Hint(
            field(fields, "played", int),
            fields["page"],
            field(fields, "testing", bool),
            field(fields, "tested", str),
            tuple(_fact(one, rules) for one in list_field(fields, "notes", list)),
            tuple(_fact(one, rules) for one in list_field(fields, "known", list)),
            number_field(fields, "heard", _COUNTS),
            Spot(taps, number_field(fields, "step", _COUNTS), tuple(map(_pegs, failed))),
            field(fields, "first", bool),
        )
    except DamagedError:
        return None
    return hint if hint.played == played else None


def _pegs(taps: list[Any]) -> tuple[Peg, ...]:
    return tuple(map(_peg, taps))


def _peg(parts: object) -> Peg:
    match parts:
        case [int(colour), int() | None as slot]:
            return Peg(colour, slot)
    raise DamagedError("a tap is not a peg")


def _fact(parts: list[Any], rules: Rules) -> Fact:
    match parts:
        case [kind, int(colour), int(number)] if kind in get_args(Kind):
            highest = rules.pegs - 1 if kind.endswith("-slot") else rules.pegs
            if 1 <= colour <= rules.colours and 0 <= number <= highest:
                return Fact(kind, colour, number)
    raise DamagedError("a note does not fit the board")
