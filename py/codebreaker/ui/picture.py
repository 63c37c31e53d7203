"""The plain data from which the loader shows a saved game before Python has started."""

from functools import lru_cache

from codebreaker.rules import Status, format_row
from codebreaker.saves.fields import Fields
from codebreaker.saves.records import Record, Table
from codebreaker.words import words_for
from codebreaker.words.game import repeats_rule, result, rows_left_caption, standing, table_title

_BOARD = ("id", "status", "rows", "draft", "selected")


def picture(name: str, table: Table, language: str) -> Fields:
    """Describe a table as a player sees it. The code is there only once the game has ended."""
    return {
        **_game_picture(name, table.record, table.best, language),
        "draft": format_row(table.draft.row),
        "selected": table.draft.selected + 1,
    }


def shows(shown: Fields | None, table: Table) -> bool:
    """Whether the loader, with this picture or with none, was showing this table."""
    if shown is None:
        return table.untouched and table.draft.selected == 0
    actual = picture("easy", table, "en")
    return all(shown.get(name) == actual[name] for name in _BOARD)


@lru_cache(maxsize=2)
def _game_picture(name: str, record: Record, best: int | None, language: str) -> Fields:
    say, game = words_for(language), record.game
    fields: Fields = {
        "id": record.id,
        "mode": record.mode,
        "board": record.board,
        "size": [game.rules.pegs, game.rules.colours, game.rules.rows],
        "title": table_title(say, name),
        "rule": repeats_rule(say, game.rules),
        "status": game.status.value,
        "rows": [f"{format_row(row)}={clue.exact},{clue.misplaced}" for row, clue in game.turns],
        "language": language,
    }
    if game.status is Status.PLAYING:
        return {**fields, "left": rows_left_caption(say, game.rows_left)}
    return {
        **fields,
        "code": format_row(game.code),
        "result": result(say, record),
        "best": standing(say, record, best),
    }
