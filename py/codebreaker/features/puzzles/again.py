"""Another try at a puzzle. It is a game of its own, and leaves the first answer as it is."""

from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.app.opening import sit_at
from codebreaker.features.puzzles import AGAIN, BOOKMARK, SHOWN, again_id, puzzle_of
from codebreaker.rules import Game, Status
from codebreaker.rules.game import replayed
from codebreaker.saves.records import Draft, Table


@message("puzzle-again")
def try_again(model: Model) -> Model | None:
    """Take the answer back, and keep the notes. Undo brings the answer back as the draft."""
    record, game = model.record, model.game
    if not isinstance(game, Game):
        return None
    again = record._replace(
        id=again_id(puzzle_of(record)),
        game=replayed(game.rules, game.code, game.turns[: record.given]),
        mode=AGAIN,
        ended=None,
        helped=record.helped or record.mode == SHOWN or game.status is Status.WON,
    )
    answers = tuple(Draft(turn.row) for turn in game.turns[record.given :])
    table = Table.lay(again)._replace(notebook=model.table.notebook, undo=answers)
    return sit_at(model, BOOKMARK.name, table)
