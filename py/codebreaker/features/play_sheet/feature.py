"""The four levels, then whatever other features offer."""

from codebreaker.app.feature import Feature
from codebreaker.app.html import h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import show
from codebreaker.app.model import Dialog, Frame, Model
from codebreaker.app.registry import enter, entrances
from codebreaker.app.spec import Place
from codebreaker.board.choices import level_buttons
from codebreaker.board.views.parts import button
from codebreaker.features.levels import BOARD_TABLES
from codebreaker.features.play_sheet import PLAY
from codebreaker.rules import LEVELS


class PlaySheet(Dialog):
    """Every way to play."""

    name = "levels"
    frame = Frame.SCREEN

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the levels, and a button for each other way."""
        say = look.say
        others = [
            button(
                enter(one),
                {"class": "item level"},
                one.label(say),
                " ",
                h("small", {}, one.detail(model, say)),
            )
            for one in entrances(model, Place.MORE_WAYS)
        ]
        return PLAY.label(say), [
            level_buttons(model, say, [BOARD_TABLES[level] for level in LEVELS]),
            h("h3", {}, say("More ways to play")),
            h("div", {"class": "pairs"}, *others),
        ]


FEATURE = Feature({PLAY: show(PlaySheet())})
