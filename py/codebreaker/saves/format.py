"""The stored format, described in docs/stored-format.md. Games are read by replaying them."""

import re
from functools import lru_cache

from codebreaker.rules import Clue, Game, RuleError, Rules, Status, Turn, format_row, parse_row
from codebreaker.rules.levels import checked_row
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.fields import (
    VERSION,
    DamagedError,
    Fields,
    field,
    list_field,
    number_field,
    upgraded,
)
from codebreaker.saves.notebook import Entry, Notebook, most_copies
from codebreaker.saves.records import Draft, Record, Table
from codebreaker.saves.settings import CHOICES, Settings
from codebreaker.saves.veil import unveil, veil

_TIMES = range(2**36)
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
        scoring: Fields = {"code": veil(game.code, record.id)}
    else:
        scoring = {"clues": [f"{clue.exact},{clue.misplaced}" for _, clue in game.turns]}
    return {
        "v": VERSION,
        "id": record.id,
        "mode": record.mode,
        "started": record.started,
        "ended": record.ended,
        "rules": write_rules(game.rules),
        **scoring,
        "rows": [format_row(turn.row) for turn in game.turns],
        "resigned": game.resigned,
        "helped": record.helped,
    }


def read_record(value: object) -> Record:
    """Read a game, finished or not."""
    fields = upgraded("record", value)
    identity, mode = field(fields, "id", str), field(fields, "mode", str)
    if not (_NAME.fullmatch(identity) and _NAME.fullmatch(mode)):
        raise DamagedError("the game's id or mode is not a name")
    game = _read_transcript(fields) if mode in ("helper", "compose") else _replay(fields, identity)
    open_ended = game.status is Status.PLAYING or isinstance(game, Transcript)
    return Record(
        identity,
        game,
        started=number_field(fields, "started", _TIMES),
        ended=None if open_ended else number_field(fields, "ended", _TIMES),
        mode=mode,
        helped=field(fields, "helped", bool),
    )


def read_finished(value: object) -> Record:
    """Read a game that must have ended."""
    record = read_record(value)
    if record.ended is None:
        raise DamagedError("a game kept as finished has not ended")
    return record


def _replay(fields: Fields, identity: str) -> Game:
    sizes, code = list_field(fields, "rules", int), field(fields, "code", str)
    if len(sizes) != 4 or len(code) != sizes[0]:
        raise DamagedError("the rules are incomplete, or do not fit the code")
    rows, resigned = list_field(fields, "rows", str), field(fields, "resigned", bool)
    try:
        game = Game(Rules(*sizes), unveil(code, identity))
        for row in rows:
            game = game.play(parse_row(row))
        return game.resign() if resigned else game
    except ValueError as error:
        raise DamagedError(f"the game breaks the rules: {error}") from None


def _read_transcript(fields: Fields) -> Transcript:
    sizes, rows = list_field(fields, "rules", int), list_field(fields, "rows", str)
    clues = [re.fullmatch("([0-8]),([0-8])", text) for text in list_field(fields, "clues", str)]
    if len(sizes) != 4 or len(rows) > sizes[2] or len(clues) != len(rows) or not all(clues):
        raise DamagedError("the rows, the clues and the rules do not go together")
    try:
        rules = Rules(*sizes)
        checked = [checked_row(rules, parse_row(row)) for row in rows]
    except RuleError as error:
        raise DamagedError(f"a row breaks the rules: {error}") from None
    given = [Clue(int(clue[1]), int(clue[2])) for clue in clues if clue]
    return Transcript(rules, tuple(map(Turn, checked, given)))


def write_table(table: Table) -> Fields:
    """Return the stored form of a table."""
    return {
        "v": VERSION,
        "game": write_record(table.record),
        "draft": _write_draft(table.draft),
        "undo": [_write_draft(draft) for draft in table.undo],
        "best": table.best,
        "notebook": [f"{slots} {least}-{most}" for slots, least, most in table.notebook],
    }


def read_table(value: object) -> Table:
    """Read a table."""
    fields = upgraded("table", value)
    record = read_record(fields.get("game"))
    rules = record.game.rules
    return Table(
        record,
        _read_draft(field(fields, "draft", str), rules),
        tuple(_read_draft(text, rules) for text in list_field(fields, "undo", str)),
        None if fields.get("best") is None else number_field(fields, "best", range(1, 101)),
        _read_notebook(list_field(fields, "notebook", str) if "notebook" in fields else [], rules),
    )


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
    """Read the settings. One that is absent has its default."""
    fields = upgraded("settings", value)
    settings = Settings(seen=tuple(list_field(fields, "seen", str)))
    try:
        for name in fields.keys() & {"language", *CHOICES}:
            settings = settings.choose(name, field(fields, name, str))
    except ValueError as error:
        raise DamagedError(str(error)) from None
    return settings
