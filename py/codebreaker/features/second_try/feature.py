"""Naming a second try."""

from codebreaker.app.feature import Feature
from codebreaker.app.model import Model
from codebreaker.board.referee import BoardReferee
from codebreaker.features.second_try import BOOKMARK, SECOND_TRY
from codebreaker.saves.records import Record
from codebreaker.words import Words


class SecondTryReferee(BoardReferee):
    """The same code again."""

    def game_title(self, say: Words, record: Record) -> str:
        """Call it a second try."""
        return BOOKMARK.title(say)

    def standing(self, say: Words, model: Model) -> str:
        """Say that it does not count."""
        return say("A second try does not count.")


FEATURE = Feature(referees={SECOND_TRY: SecondTryReferee()})
