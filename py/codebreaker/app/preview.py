"""The plain data from which the loader shows a saved game before Python has started."""

from functools import lru_cache

from codebreaker.app.bookkeeping import few_left, signs_of
from codebreaker.app.overlay import Sign, SignIndex, kind_of
from codebreaker.app.registry import heading, next_step, referee_of
from codebreaker.rules import Rules, Status, format_row
from codebreaker.saves.fields import Fields
from codebreaker.saves.notebook import Notebook
from codebreaker.saves.records import Memos, Record, Table
from codebreaker.words import Words, words_for
from codebreaker.words.game import repeats_rule, rows_left_caption

_BOARD = ("id", "status", "rows", "draft", "selected")


def preview(name: str, table: Table, say: Words) -> Fields:
    """Describe a table as a player sees it. The code is there only once it has been revealed."""
    rules = table.record.game.rules
    return {
        **_game_preview(name, table.record, table.best, () if table.playing else table.memos, say),
        "draft": format_row(table.draft.row),
        "selected": table.draft.selected + 1,
        **(_notes(table.notebook, rules) if table.notebook and table.playing else {}),
    }


def shows(shown: Fields | None, name: str, table: Table) -> bool:
    """Whether the loader, with this preview or with none, was showing this table."""
    if shown is None:
        return table.untouched and table.draft.selected == 0
    actual = preview(name, table, words_for("en"))
    return all(shown.get(field) == actual[field] for field in _BOARD)


@lru_cache(maxsize=1)
def _notes(notebook: Notebook, rules: Rules) -> Fields:
    """List each colour's signs, on the palette and then in each slot, and the shield's pegs."""
    signs, places = SignIndex(signs_of(notebook)), (None, *range(1, rules.pegs + 1))
    shown = [[signs.on(colour + 1, slot) for slot in places] for colour in range(rules.colours)]
    return {
        "signs": [",".join(map(_sign_name, line)) for line in shown],
        "shield": [format_row(left) for left in few_left(notebook, rules)],
    }


def _sign_name(sign: Sign | None) -> str:
    return f"{kind_of(sign)}{'?' if sign.implied else ''}" if sign else ""


@lru_cache(maxsize=2)
def _game_preview(name: str, record: Record, best: int | None, memos: Memos, say: Words) -> Fields:
    game = record.game
    fields: Fields = {
        "id": record.id,
        "mode": record.mode.name,
        "board": record.board,
        "size": [game.rules.pegs, game.rules.colours, game.rules.rows],
        "title": heading(say, name, record),
        "rule": repeats_rule(say, game.rules),
        "status": game.status.value,
        "rows": [f"{format_row(row)}={clue.exact},{clue.misplaced}" for row, clue in game.turns],
        "language": say.language,
    }
    referee = referee_of(record.mode)
    if game.status is Status.PLAYING:
        main = ["validate", "", referee.main_label(say)]
        return {**fields, "left": rows_left_caption(say, game.rows_left), "main": main}
    table = Table.lay(record, best)._replace(memos=memos)
    step = next_step(say, table)
    return {
        **fields,
        "code": format_row(record.revealed or (None,) * game.rules.pegs),
        "left": rows_left_caption(say, game.rows_left),
        **{f"label-{action}": label for action, label in referee.end_labels(say).items()},
        "room": referee.end_card_room(record),
        "ended": record.ended,
        "result": referee.result(say, record),
        "best": referee.standing(say, table),
        "main": step and [step.sends.action, step.sends.value, step.label],
    }
