"""Starting a second try from a row of the review."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Model, Notice
from codebreaker.app.opening import sit_at
from codebreaker.app.registry import referee
from codebreaker.features.second_try import BOOKMARK, SECOND_TRY
from codebreaker.rules.game import replayed
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store

FROM_HERE = Notice(lambda say: say("Look for a better row from here. A second try does not count."))


@message("try-again")
def try_again(model: Model, number: int) -> Model | None:
    """Play the ended game again from just before a row."""
    code = model.record.revealed
    if code is None:
        return None
    game = replayed(model.record.full_rules, code, model.game.turns[: number - 1])
    mode = referee(model).second_try or SECOND_TRY
    record = Record.start(game, mode, model.now.chance, model.now.date)

    def show(now: Model, store: Store) -> Model:
        last = store.table_at(BOOKMARK.name)
        is_the_same = last and (last.record.game, last.record.mode) == (game, mode)
        return sit_at(now, BOOKMARK.name, last if last and is_the_same else Table.lay(record))

    return doing(model._replace(notice=FROM_HERE), UseStore(show))
