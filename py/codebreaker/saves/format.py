"""The stored format, described in docs/stored-format.md. Games are read by replaying them."""

import re
from contextlib import suppress
from functools import lru_cache

from codebreaker.rules import Clue, Game, Row, RuleError, Rules, Status, Turn, format_row, parse_row
from codebreaker.rules.levels import checked_code, checked_row, page_rules
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.fields import (
    VERSION,
    DamagedError,
    Fields,
    NewerError,
    field,
    list_field,
    number_field,
    versioned,
)
from codebreaker.saves.modes import Mode, Modes
from codebreaker.saves.notebook import NOTE_UNDO_STEPS, Entry, Notebook, most_copies
from codebreaker.saves.records import Draft, Memos, Record, Table
from codebreaker.saves.scrambling import scramble, unscramble
from codebreaker.saves.settings import CHOICES, NAMES, Settings

_GRADES = range(1, 5)
TIMES = range(2**36)
_MOST_MEMOS, _LONGEST_MEMO = 16, 20_000
_NAME = re.compile(r"[a-z0-9-]{1,40}")


def write_rules(rules: Rules) -> list[int]:
    """Return the stored form of a set of rules."""
    return [rules.pegs, rules.colours, rules.rows, rules.max_copies]


# Every tap saves the game again, with the same record.
@lru_cache(maxsize=1)
def _write_record(record: Record) -> Fields:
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
        **({"rivals": list(record.rivals)} if record.rivals else {}),
    }


def read_name(fields: Fields, name: str) -> str:
    """Return a field that must be fit to go into a key."""
    text = field(fields, name, str)
    if not _NAME.fullmatch(text):
        raise DamagedError(f"{name!r} is not a name")
    return text


def read_mode(fields: Fields, modes: Modes) -> Mode:
    """Read a game's mode. One that this build does not know comes from a later one."""
    name = read_name(fields, "mode")
    if name not in modes:
        raise NewerError(f"the game has the mode {name}")
    return modes[name]


def read_rules(fields: Fields) -> Rules:
    """Read a game's rules."""
    try:
        return _rules_of(*list_field(fields, "rules", int))
    except RuleError as error:
        raise DamagedError(str(error)) from None


_rules_of = lru_cache(maxsize=32)(page_rules)


def read_code(fields: Fields, rules: Rules, identity: str) -> Row:
    """Read a game's code."""
    letters = field(fields, "code", str)
    if len(letters) != rules.pegs:
        raise DamagedError("the code does not fit the rules")
    try:
        return checked_code(rules, unscramble(letters, identity))
    except ValueError as error:
        raise DamagedError(f"the code breaks the rules: {error}") from None


def _read_record(fields: Fields, modes: Modes) -> Record:
    identity, mode, rules = read_name(fields, "id"), read_mode(fields, modes), read_rules(fields)
    try:
        game = (
            _replay(fields, rules, identity) if mode.has_code else _read_transcript(fields, rules)
        )
    except ValueError as error:
        raise DamagedError(f"the game breaks the rules: {error}") from None
    open_ended = game.status is Status.PLAYING or isinstance(game, Transcript)
    return Record(
        identity,
        game,
        started=number_field(fields, "started", TIMES),
        ended=None if open_ended else number_field(fields, "ended", TIMES),
        mode=mode,
        helped=field(fields, "helped", bool),
        grade=number_field(fields, "grade", _GRADES) if "grade" in fields else 0,
        # Version 1 had room for one.
        rivals=_read_rivals(fields.get("rivals", [fields.get("rival")])),
    )


def _read_rivals(value: object) -> tuple[str, ...]:
    """Pass over what cannot be read: a rival is never worth setting its game aside for."""
    return tuple([one for one in value if isinstance(one, str)]) if isinstance(value, list) else ()


def _replay(fields: Fields, rules: Rules, identity: str) -> Game:
    game = Game(rules, read_code(fields, rules, identity))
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
    """Return the stored form of a game, with whatever the player has added to it."""
    added = {
        "draft": table.playing and _write_draft(table.draft),
        "undo": [_write_draft(draft) for draft in table.undo],
        "notebook": _write_notebook(table.notebook),
        "notebook_undo": _write_steps(table.notebook_undo),
        "carried": format_row(table.carried),
        "pencil": table.pencil,
        "memos": dict(table.memos),
    }
    return _write_record(table.record) | {name: one for name, one in added.items() if one}


def read_table(value: object, modes: Modes) -> Table:
    """Read a game, finished or not."""
    fields = {"undo": [], "notebook": [], **versioned(value)}
    table = Table.lay(_read_record(fields, modes))
    rules = table.record.game.rules
    return table._replace(
        draft=_read_draft(field(fields, "draft", str), rules) if "draft" in fields else table.draft,
        undo=tuple([_read_draft(text, rules) for text in list_field(fields, "undo", str)]),
        notebook=_read_notebook(list_field(fields, "notebook", str), rules),
        memos=_read_memos(fields.get("memos")),
        notebook_undo=_read_steps(fields.get("notebook_undo"), rules),
        carried=_read_carried(fields.get("carried"), rules),
        pencil=table.playing and fields.get("pencil") is True,
    )


def read_finished(value: object, modes: Modes) -> Table:
    """Read a game that must have a result."""
    table = read_table(value, modes)
    if not table.record.is_result:
        raise DamagedError("a game kept as finished has no result")
    return table


def write_bookmark(table: Table) -> Fields:
    """Return a bookmark to a game. One that is kept nowhere else goes inside it."""
    is_kept = table.record.is_result or table.worth_keeping
    return {"v": VERSION, "game": table.record.id if is_kept else write_table(table)}


def read_bookmark(value: object, modes: Modes) -> Table | str:
    """Read a bookmark: the id of its game, or else the game itself."""
    fields = versioned(value)
    if isinstance(fields.get("game"), dict):
        return read_table(fields["game"], modes)
    return read_name(fields, "game")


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
    fields = versioned(value)
    settings = Settings(seen=tuple(list_field(fields, "seen", str)))
    for name in fields.keys() & {*NAMES, *CHOICES}:
        choice = field(fields, name, str)
        with suppress(ValueError):
            settings = settings.choose(name, choice)
    return settings
