"""Playing the code in a link."""

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html
from codebreaker.app.look import Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Model, Notice
from codebreaker.board.notices import DAMAGED_LINK
from codebreaker.board.questions import offer
from codebreaker.board.referee import BoardReferee
from codebreaker.board.views.parts import line
from codebreaker.features.challenge import CHALLENGE, CHALLENGES, COMPOSE, PLAYING_TABLE
from codebreaker.features.challenge.links import (
    DamagedLinkError,
    NewerLinkError,
    link_to,
    read_challenge,
)
from codebreaker.features.challenge.setting import Challenges, ComposeReferee
from codebreaker.saves.records import Record
from codebreaker.words import Words

NEWER_LINK = Notice(
    lambda say: say("This link needs a newer version of the game. Reload while online."),
    warning=True,
)


@message("challenge")
def follow_link(model: Model, text: str) -> Model:
    """Play a link's code."""
    try:
        name, game = read_challenge(text)
    except DamagedLinkError:
        return model._replace(notice=DAMAGED_LINK)
    except NewerLinkError:
        return model._replace(notice=NEWER_LINK)
    record = Record(f"challenge-{name}", game, CHALLENGE, model.now.date)
    return offer(model, PLAYING_TABLE.name, record)


class ChallengeReferee(BoardReferee):
    """A friend's code."""

    def game_title(self, say: Words, record: Record) -> str:
        """Call it a challenge."""
        return PLAYING_TABLE.title(say)

    def link_to_share(self, model: Model) -> str:
        """Lead to this very code."""
        return link_to(model.record)

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Tell someone who has followed a link what it was."""
        arrived = model.table.playing and not model.game.turns
        return [line(look.say("A friend has sent you this code."))] if arrived else []


FEATURE = Feature(
    {CHALLENGES: show(Challenges())},
    {CHALLENGE: ChallengeReferee(), COMPOSE: ComposeReferee()},
    {"challenge": follow_link},
)
