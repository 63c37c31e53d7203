"""The plain data from which the loader shows a saved game before Python has started."""

from functools import lru_cache

from codebreaker.rules import Status, format_row
from codebreaker.saves.fields import Fields
from codebreaker.saves.records import Record, Table
from codebreaker.words import words_for
from codebreaker.words.game import result, rows_left_caption, standing

_BOARD = ("id", "status", "rows", "draft", "selected")


def picture(table: Table, language: str) -> Fields:
    """Describe a table as a player sees it. The code is there only once the game has ended."""
    return {
        **_game_picture(table.record, table.best, language),
        "id": table.record.id,
        "draft": format_row(table.draft.row),
        "selected": table.draft.selected + 1,
    }


def shows(shown: Fields | None, table: Table) -> bool:
    """Whether the loader, with this picture or with none, was showing this table."""
    if shown is None:
        return table.untouched and table.draft.selected == 0
    actual = picture(table, "en")
    return all(shown.get(name) == actual[name] for name in _BOARD)


@lru_cache(maxsize=2)
def _game_picture(record: Record, best: int | None, language: str) -> Fields:
    say, game = words_for(language), record.game
    fields = {
        "status": game.status.value,
        "rows": [f"{format_row(row)}={clue.exact},{clue.misplaced}" for row, clue in game.turns],
        "language": language,
    }
    if game.status is Status.PLAYING:
        return {**fields, "left": rows_left_caption(say, game.rows_left)}
    return {
        **fields,
        "code": format_row(game.code),
        "result": result(say, game),
        "best": standing(say, record, best),
    }
