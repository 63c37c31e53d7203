"""A level's game is the ordinary one, but a good win leads on to the next level."""

from itertools import pairwise
from math import ceil

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import Feature, NextStep
from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.app.opening import choose_bookmark, play_on_at
from codebreaker.board.referee import BoardReferee
from codebreaker.features.levels import CLASSIC, LEVEL
from codebreaker.rules import LEVELS, Status
from codebreaker.rules.levels import COACH_AVERAGE
from codebreaker.saves.bests import best_name
from codebreaker.saves.store import Store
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
        return doing(model, UseStore(_noting_a_harder_level)) if _harder_for(model) else model

    def next_step(self, say: Words, model: Model) -> NextStep | None:
        """Offer the next level to a player who is ready for it, and has not tried it."""
        harder = _harder_for(model)
        if not harder or model.table.memo(_PLAYS_HARDER):
            return None
        label = say("Try {level}", level=board_title(say, harder))
        return NextStep(next_level(harder), label, icon="chevrons-up")


def _harder_for(model: Model) -> str | None:
    """Return the next level, after an unaided win at the player's best and at the coach's pace."""
    record, rows = model.record, len(model.game.turns)
    if not (record.game.status is Status.WON and record.can_be_best and record.board in _HARDER):
        return None
    good = rows <= min(model.best or rows, ceil(COACH_AVERAGE[record.board]))
    return _HARDER[record.board] if good else None


def _noting_a_harder_level(model: Model, store: Store) -> Model:
    """Note whether any harder level has a row played on it, or a best."""
    level = model.record.board
    while level in _HARDER:
        level = _HARDER[level]
        table = store.table_at(level)
        if best_name(LEVEL, LEVELS[level]) in model.bests or (table and table.record.game.turns):
            return model.with_table(model.table.with_memo(_PLAYS_HARDER, "yes"))
    return model


FEATURE = Feature({CLASSIC: choose_bookmark("classic")}, {LEVEL: LevelReferee()})
