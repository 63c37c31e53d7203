"""The four levels, then whatever other features offer."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.html import h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import show
from codebreaker.app.model import AnyJob, Dialog, Frame, Model
from codebreaker.app.registry import enter, entrances
from codebreaker.app.spec import Entrance, Place
from codebreaker.board.choices import level_buttons
from codebreaker.board.views.parts import button
from codebreaker.features.levels import BOARD_TABLES
from codebreaker.features.play_sheet import PLAY
from codebreaker.rules import LEVELS
from codebreaker.words import Words


class PlaySheet(Dialog):
    """Every way to play."""

    name = "levels"
    frame = Frame.SCREEN

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Work out what each way has to tell."""
        return [job for one in entrances(model, Place.MORE_WAYS) for job in one.jobs]

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the levels, and a button for each other way."""
        say = look.say
        others = [
            button(
                enter(one),
                {"class": "item level"},
                one.label(say),
                " ",
                h("small", {}, _news(model, say, one)),
            )
            for one in entrances(model, Place.MORE_WAYS)
        ]
        return PLAY.label(say), [
            level_buttons(model, say, [BOARD_TABLES[level] for level in LEVELS]),
            h("h3", {}, say("More ways to play")),
            h("div", {"class": "pairs"}, *others),
        ]


def _news(model: Model, say: Words, entrance: Entrance) -> str:
    tally = entrance.tally(model)
    done = say("{n} of {total}", n=tally[0], total=tally[1]) if tally else ""
    return " · ".join(filter(None, [entrance.detail(model, say), done]))


FEATURE = Feature({PLAY: show(PlaySheet())})
