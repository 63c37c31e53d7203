"""Playing the code in a link."""

from codebreaker.app.feature import Feature, NextStep
from codebreaker.app.html import Html
from codebreaker.app.look import Look
from codebreaker.app.messages import show
from codebreaker.app.model import Model
from codebreaker.board.referee import BoardReferee
from codebreaker.board.views.parts import line
from codebreaker.features.challenge import CHALLENGE, CHALLENGES, COMPOSE, PLAYING, SET, SHARE
from codebreaker.features.challenge.contest import BothBoards, Rivals, boards_label, who_won
from codebreaker.features.challenge.opening import follow_link
from codebreaker.features.challenge.sending import PassOn, as_rival, send_label
from codebreaker.features.challenge.setting import Challenges, ComposeReferee, SetReferee
from codebreaker.features.challenge.share import share
from codebreaker.saves.challenge_links import link_to, rivals_of
from codebreaker.saves.records import Record
from codebreaker.words import Words


def _is_rematch(record: Record) -> bool:
    """Whether the code was drawn here, to be sent back, rather than brought by a link."""
    return not record.has_fixed_id


class ChallengeReferee(BoardReferee):
    """A friend's code."""

    def game_title(self, say: Words, record: Record) -> str:
        """Call it a challenge."""
        return PLAYING.title(say)

    def standing(self, say: Words, model: Model) -> str:
        """Say who won."""
        return who_won(say, model) or super().standing(say, model)

    def next_step(self, say: Words, model: Model) -> NextStep | None:
        """Lead to the rivals' boards, or to sending the player's own."""
        record = model.record
        if rivals_of(record):
            return NextStep(show(BothBoards()), boards_label(say, record), "swords")
        if as_rival(record, ""):
            return NextStep(show(PassOn()), send_label(say, model.table), "send")
        return None

    def address(self, model: Model) -> str:
        """Keep the link that the player last came by."""
        return f"challenge={model.record.rivals[-1]}" if rivals_of(model.record) else ""

    def link_to_share(self, model: Model) -> str:
        """Lead to this very code."""
        return link_to(model.record)

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what a code with no rival is, before its first row."""
        say = look.say
        if not model.table.playing or model.game.turns or rivals_of(model.record):
            return []
        if _is_rematch(model.record):
            return [line(say("Crack this code, then send it to your friend."))]
        return [line(say("A friend has sent you this code."))]


FEATURE = Feature(
    {CHALLENGES: show(Challenges()), SHARE: share()},
    {CHALLENGE: ChallengeReferee(), COMPOSE: ComposeReferee(), SET: SetReferee()},
    {"challenge": follow_link},
    Rivals(),
)
