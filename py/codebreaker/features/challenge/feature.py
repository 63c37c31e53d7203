"""Playing the code in a link."""

from codebreaker.app.feature import Feature, Step
from codebreaker.app.html import Html
from codebreaker.app.look import Look
from codebreaker.app.messages import show
from codebreaker.app.model import Model
from codebreaker.board.referee import BoardReferee
from codebreaker.board.views.parts import line
from codebreaker.features.challenge import CHALLENGE, CHALLENGES, COMPOSE, PLAYING_TABLE
from codebreaker.features.challenge.contest import BothBoards, score_to_beat, verdict
from codebreaker.features.challenge.links import link_to, rival_in
from codebreaker.features.challenge.opening import follow_link
from codebreaker.features.challenge.sending import PassOn, as_rival
from codebreaker.features.challenge.setting import Challenges, ComposeReferee
from codebreaker.features.challenge.todays_code import SameAsTheDay
from codebreaker.saves.records import Record, Table
from codebreaker.words import Words


def _is_rematch(record: Record) -> bool:
    """Whether the code was drawn here, to be sent back, rather than brought by a link."""
    return not record.has_fixed_id


class ChallengeReferee(BoardReferee):
    """A friend's code."""

    def validate(self, model: Model) -> Model:
        """Play the draft, and show both boards if that ends a contest."""
        after = super().validate(model)
        decided = not after.table.playing and rival_in(after.record)
        return after._replace(dialog=BothBoards()) if decided else after

    def game_title(self, say: Words, record: Record) -> str:
        """Call it a challenge."""
        return PLAYING_TABLE.title(say)

    def standing(self, say: Words, table: Table) -> str:
        """Say who won."""
        rival = rival_in(table.record)
        return verdict(say, table.record.game, rival) if rival else super().standing(say, table)

    def next_step(self, say: Words, table: Table) -> Step | None:
        """Lead to the rival's board, or to sending a code that was played for that."""
        if rival_in(table.record):
            return Step(show(BothBoards()), say("See both boards"), "swords")
        if _is_rematch(table.record) and as_rival(table.record, ""):
            return Step(show(PassOn()), say("Send the challenge"), "send")
        return None

    def link_to_share(self, model: Model) -> str:
        """Lead to this very code."""
        return link_to(model.record)

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Tell someone who has followed a link what it was, and keep the score to beat in view."""
        say, rival = look.say, rival_in(model.record)
        if not model.table.playing:
            return []
        if rival:
            return [score_to_beat(say, rival)]
        if model.game.turns:
            return []
        if _is_rematch(model.record):
            return [line(say("Crack this code, then send it to your friend."))]
        return [line(say("A friend has sent you this code."))]


FEATURE = Feature(
    {CHALLENGES: show(Challenges())},
    {CHALLENGE: ChallengeReferee(), COMPOSE: ComposeReferee()},
    {"challenge": follow_link},
    SameAsTheDay(),
)
