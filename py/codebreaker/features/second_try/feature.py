"""Starting a second try, and naming it."""

from codebreaker.app.feature import Feature
from codebreaker.app.messages import message
from codebreaker.app.model import Model, Notice
from codebreaker.app.registry import referee
from codebreaker.app.tables import choose_table, go_to
from codebreaker.board.questions import offer
from codebreaker.board.referee import BoardReferee
from codebreaker.features.second_try import RESUME, SECOND_TRY, TABLE
from codebreaker.rules.game import replayed
from codebreaker.saves.records import Record, Table
from codebreaker.words import Words

NOT_COUNTED = Notice(lambda say: say("A second try does not count."))
FROM_HERE = Notice(lambda say: say("Look for a better row from here. A second try does not count."))


@message("try-again")
def try_again(model: Model, number: int) -> Model | None:
    """Play the ended game again from just before a row."""
    code = model.record.revealed
    if code is None:
        return None
    game = replayed(model.record.full_rules, code, model.game.turns[: number - 1])
    mode = referee(model).second_try or SECOND_TRY
    there = model.tables.get(TABLE.name)
    if there and (there.record.game, there.record.mode) == (game, mode):
        return go_to(model, TABLE.name)._replace(notice=FROM_HERE)
    record = Record.start(game, mode, model.now.chance, model.now.date)
    return offer(model._replace(notice=FROM_HERE), TABLE.name, record)


class SecondTryReferee(BoardReferee):
    """The same code again."""

    def game_title(self, say: Words, record: Record) -> str:
        """Call it a second try."""
        return TABLE.title(say)

    def standing(self, say: Words, table: Table) -> str:
        """Say that it does not count."""
        return NOT_COUNTED.words(say)


FEATURE = Feature({RESUME: choose_table(TABLE.name)}, {SECOND_TRY: SecondTryReferee()})
