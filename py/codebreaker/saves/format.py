"""The stored format, described in docs/stored-format.md. Games are read by replaying them."""

import re
from contextlib import suppress
from functools import lru_cache

from codebreaker.rules import Clue, Game, Row, RuleError, Rules, Status, Turn, format_row, parse_row
from codebreaker.rules.levels import checked_row, page_rules
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.fields import (
    VERSION,
    DamagedError,
    Fields,
    NewerError,
    field,
    list_field,
    number_field,
    upgraded,
)
from codebreaker.saves.modes import Modes
from codebreaker.saves.notebook import NOTE_UNDO_STEPS, Entry, Notebook, most_copies
from codebreaker.saves.records import LONGEST_RIVAL, Draft, Memos, Record, Table
from codebreaker.saves.scrambling import scramble, unscramble
from codebreaker.saves.settings import CHOICES, NAMES, Settings

_GRADES = range(1, 4)
_TIMES = range(2**36)
_MOST_MEMOS, _LONGEST_MEMO = 16, 20_000
_NAME = re.compile(r"[a-z0-9-]{1,40}")


def write_rules(rules: Rules) -> list[int]:
    """Return the stored form of a set of rules."""
    return [rules.pegs, rules.colours, rules.rows, rules.max_copies]


# Every tap saves the table again, with the same record.
@lru_cache(maxsize=1)
def write_record(record: Record) -> Fields:
    """Return the stored form of a game. Callers share it, and must not change it."""
    game = record.game
    if isinstance(game, Game):
        scoring: Fields = {"code": scramble(game.code, record.id)}
    else:
        scoring = {"clues": [f"{clue.exact},{clue.misplaced}" for _, clue in game.turns]}
    return {
        "v": VERSION,
        "id": record.id,
        "mode": record.mode.name,
        "started": record.started,
        "ended": record.ended,
        "rules": write_rules(game.rules),
        **scoring,
        "rows": [format_row(turn.row) for turn in game.turns],
        "resigned": game.resigned,
        "helped": record.helped,
        **({"grade": record.grade} if record.grade else {}),
        **({"rival": record.rival} if record.rival else {}),
    }


def read_record(value: object, modes: Modes) -> Record:
    """Read a game, finished or not."""
    fields = upgraded("record", value)
    identity, mode = field(fields, "id", str), field(fields, "mode", str)
    if not (_NAME.fullmatch(identity) and _NAME.fullmatch(mode)):
        raise DamagedError("the game's id or mode is not a name")
    if mode not in modes:
        raise NewerError(f"the game has the mode {mode}")
    try:
        rules = page_rules(*list_field(fields, "rules", int))
        has_code = modes[mode].has_code
        game = _replay(fields, rules, identity) if has_code else _read_transcript(fields, rules)
    except ValueError as error:
        raise DamagedError(f"the game breaks the rules: {error}") from None
    open_ended = game.status is Status.PLAYING or isinstance(game, Transcript)
    return Record(
        identity,
        game,
        started=number_field(fields, "started", _TIMES),
        ended=None if open_ended else number_field(fields, "ended", _TIMES),
        mode=modes[mode],
        helped=field(fields, "helped", bool),
        grade=number_field(fields, "grade", _GRADES) if "grade" in fields else 0,
        rival=_read_rival(fields.get("rival")),
    )


def _read_rival(value: object) -> str:
    """Pass over what cannot be read: a rival is never worth setting its game aside for."""
    return value if isinstance(value, str) and len(value) <= LONGEST_RIVAL else ""


def read_finished(value: object, modes: Modes) -> Record:
    """Read a game that must have ended."""
    record = read_record(value, modes)
    if record.ended is None:
        raise DamagedError("a game kept as finished has not ended")
    return record


def _replay(fields: Fields, rules: Rules, identity: str) -> Game:
    code = field(fields, "code", str)
    if len(code) != rules.pegs:
        raise DamagedError("the code does not fit the rules")
    game = Game(rules, unscramble(code, identity))
    for row in list_field(fields, "rows", str):
        game = game.play(parse_row(row))
    return game.resign() if field(fields, "resigned", bool) else game


def _read_transcript(fields: Fields, rules: Rules) -> Transcript:
    rows, clues = list_field(fields, "rows", str), list_field(fields, "clues", str)
    if len(rows) > rules.rows:
        raise DamagedError("there are more rows than the board has")
    turns = []
    for row, clue in zip(rows, clues, strict=True):
        if not (found := re.fullmatch("([0-8]),([0-8])", clue)):
            raise DamagedError("a clue is not two numbers")
        turns.append(Turn(checked_row(rules, parse_row(row)), Clue(int(found[1]), int(found[2]))))
    return Transcript(rules, tuple(turns))


def write_table(table: Table) -> Fields:
    """Return the stored form of a table."""
    return {
        "v": VERSION,
        "game": write_record(table.record),
        "draft": _write_draft(table.draft),
        "undo": [_write_draft(draft) for draft in table.undo],
        "best": table.best,
        "notebook": _write_notebook(table.notebook),
        **({"notebook_undo": _write_steps(table.notebook_undo)} if table.notebook_undo else {}),
        **({"carried": format_row(table.carried)} if table.carried else {}),
        **({"memos": dict(table.memos)} if table.memos else {}),
    }


def read_table(value: object, modes: Modes) -> Table:
    """Read a table."""
    fields = upgraded("table", value)
    record = read_record(fields.get("game"), modes)
    rules = record.game.rules
    return Table(
        record,
        _read_draft(field(fields, "draft", str), rules),
        tuple(_read_draft(text, rules) for text in list_field(fields, "undo", str)),
        None if fields.get("best") is None else number_field(fields, "best", range(1, 101)),
        _read_notebook(list_field(fields, "notebook", str) if "notebook" in fields else [], rules),
        _read_memos(fields.get("memos")),
        _read_steps(fields.get("notebook_undo"), rules),
        _read_carried(fields.get("carried"), rules),
    )


def _write_notebook(notebook: Notebook) -> list[str]:
    return [f"{slots} {least}-{most}" for slots, least, most in notebook]


@lru_cache(maxsize=1)
def _write_steps(steps: tuple[Notebook, ...]) -> str:
    return "".join(map(_write_step, steps))


@lru_cache(maxsize=NOTE_UNDO_STEPS + 1)
def _write_step(notebook: Notebook) -> str:
    return ",".join(_write_notebook(notebook)) + ";"


def _read_steps(value: object, rules: Rules) -> tuple[Notebook, ...]:
    """Like a memo, the notes' undo is never worth setting its game aside for."""
    texts = value.split(";")[:-1][-NOTE_UNDO_STEPS:] if isinstance(value, str) else []
    try:
        return tuple(_read_notebook(text.split(",") if text else [], rules) for text in texts)
    except DamagedError:
        return ()


def _read_carried(value: object, rules: Rules) -> Row:
    try:
        return checked_row(rules, parse_row(value)) if isinstance(value, str) else ()
    except RuleError:
        return ()


def _read_memos(value: object) -> Memos:
    """Pass over what cannot be read: a memo is never worth setting its game aside for."""
    found = value.items() if isinstance(value, dict) else ()
    memos = [
        (name, text)
        for name, text in found
        if _NAME.fullmatch(name) and isinstance(text, str) and 0 < len(text) <= _LONGEST_MEMO
    ]
    return tuple(sorted(memos)[:_MOST_MEMOS])


def _read_notebook(texts: list[str], rules: Rules) -> Notebook:
    if texts and len(texts) != rules.colours:
        raise DamagedError("the notebook does not have an entry for each colour")
    entries = []
    for text in texts:
        found = re.fullmatch(r"([.xo]+) ([0-8])-([0-8])", text)
        if not found or len(found[1]) != rules.pegs:
            raise DamagedError("an entry of the notebook does not fit the board")
        entries.append(Entry(found[1], int(found[2]), int(found[3])))
        if not entries[-1].least <= entries[-1].most <= most_copies(rules):
            raise DamagedError("an entry of the notebook has impossible copies")
    return tuple(entries)


@lru_cache(maxsize=256)
def _write_draft(draft: Draft) -> str:
    return f"{format_row(draft.row)}@{draft.selected + 1}"


def _read_draft(text: str, rules: Rules) -> Draft:
    row, _, slot = text.partition("@")
    slots = [str(number) for number in range(1, rules.pegs + 1)]
    if slot not in slots:
        raise DamagedError("the draft has no selected slot")
    try:
        return Draft(checked_row(rules, parse_row(row)), slots.index(slot))
    except RuleError as error:
        raise DamagedError(f"the draft breaks the rules: {error}") from None


def write_settings(settings: Settings) -> Fields:
    """Return the stored form of the settings."""
    return {"v": VERSION, **settings._asdict(), "seen": list(settings.seen)}


def read_settings(value: object) -> Settings:
    """Read the settings. One that is absent, or that only a later build offers, has its default."""
    fields = upgraded("settings", value)
    settings = Settings(seen=tuple(list_field(fields, "seen", str)))
    for name in fields.keys() & {*NAMES, *CHOICES}:
        choice = field(fields, name, str)
        with suppress(ValueError):
            settings = settings.choose(name, choice)
    return settings
