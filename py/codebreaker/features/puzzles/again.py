"""Another try at a puzzle. It has the puzzle's id, and leaves the stored first answer as it is."""

from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.app.tables import go_to
from codebreaker.board.questions import ask_to_replace, giving_up
from codebreaker.features.puzzles import AGAIN, SHOWN, TABLE
from codebreaker.rules import Game, Status
from codebreaker.rules.game import replayed
from codebreaker.saves.records import Draft, Table


@message("puzzle-again")
def try_again(model: Model) -> Model | None:
    """Take the answer back, and keep the notes. Undo brings the answer back as the draft."""
    record, game, there = model.record, model.game, model.tables.get(TABLE.name)
    if not isinstance(game, Game):
        return None
    if there and there.playing and there.record.id == record.id:
        return go_to(model, TABLE.name)
    again = record._replace(
        game=replayed(game.rules, game.code, game.turns[: record.given]),
        mode=AGAIN,
        ended=None,
        helped=record.helped or record.mode == SHOWN or game.status is Status.WON,
    )
    answers = tuple(Draft(turn.row) for turn in game.turns[record.given :])
    table = Table.lay(again)._replace(notebook=model.table.notebook, undo=answers)
    if there and there.begun:
        return ask_to_replace(model, TABLE.name, _lay(table))
    return _lay(table).apply(model)


@message("replace")
def _lay(model: Model, table: Table) -> Model:
    return go_to(giving_up(model, TABLE.name), TABLE.name).with_table(table)
