"""A level's game is the ordinary one, but a good win leads on to the next level."""

from itertools import pairwise
from math import ceil

from codebreaker.app.feature import Feature, Step
from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.app.tables import choose_table, play_on_at
from codebreaker.board.referee import BoardReferee
from codebreaker.features.levels import CLASSIC, LEVEL
from codebreaker.rules import LEVELS, Status
from codebreaker.rules.levels import COACH_AVERAGE
from codebreaker.saves.records import Table
from codebreaker.words import Words
from codebreaker.words.game import board_title

_HARDER = dict(pairwise(LEVELS))
# Kept with the won game, so that its buttons stay as the loader's picture has them.
_PLAYS_HARDER = "plays-harder"


@message("next-level")
def next_level(model: Model, level: str) -> Model:
    """Go on with a level's game, or start one."""
    return play_on_at(model, level)


class LevelReferee(BoardReferee):
    """Runs a level's games."""

    def validate(self, model: Model) -> Model:
        """Play the draft. At a win, remember whether the player has moved up already."""
        model = super().validate(model)
        if model.game.status is Status.WON and _plays_harder(model):
            return model.with_table(model.table.with_memo(_PLAYS_HARDER, "yes"))
        return model

    def next_step(self, say: Words, table: Table) -> Step | None:
        """Offer the next level to a player at their best, who keeps up with the coach unaided."""
        record, rows = table.record, len(table.record.game.turns)
        harder = None if table.memo(_PLAYS_HARDER) else _HARDER.get(record.board)
        at_their_best = (
            record.game.status is Status.WON and record.can_be_best and rows == table.best
        )
        if not (harder and at_their_best and rows <= ceil(COACH_AVERAGE[record.board])):
            return None
        label = say("Try {level}", level=board_title(say, harder))
        return Step(next_level(harder), label, icon="chevrons-up")


def _plays_harder(model: Model) -> bool:
    """Whether any harder level has a row played on it, or a best."""
    level = model.record.board
    while level in _HARDER:
        level = _HARDER[level]
        table = model.tables.get(level)
        if table and (table.best or table.record.game.turns):
            return True
    return False


FEATURE = Feature({CLASSIC: choose_table("classic")}, {LEVEL: LevelReferee()})
