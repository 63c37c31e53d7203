"""New game, then whatever other features put in the menu."""

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import show
from codebreaker.app.model import Dialog, Model
from codebreaker.app.registry import enter, entrances, referee
from codebreaker.app.spec import Place
from codebreaker.board.choices import progress
from codebreaker.board.playing import new_game
from codebreaker.board.views.cards import list_button, list_card
from codebreaker.board.views.parts import button, icon
from codebreaker.features.menu import MENU
from codebreaker.words import Words


class Menu(Dialog):
    """The menu."""

    name = "menu"

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the game on screen, the items, and whether the game is ready offline."""
        say = look.say
        items = [
            list_button(enter(one), icon(one.icon), one.label(say))
            for one in entrances(model, Place.MENU)
        ]
        parts = [_this_game(model, say), list_card(*items)]
        offline = say("Ready to play offline")
        parts.append(h("p", {"class": "offline-ready fine"}, icon("circle-check"), offline))
        return MENU.label(say), parts


def _this_game(model: Model, say: Words) -> Html:
    judge, record = referee(model), model.record
    state = progress(say, model.table) if model.table.playing else judge.result(say, record)
    about = h(
        "p",
        {"class": "grow"},
        h("b", {}, judge.game_title(say, record)),
        " ",
        h("small", {}, state),
    )
    again = button(new_game(), {"class": "button brass"}, say("New game"))
    return h("div", {"class": "card feature this-game"}, about, again)


FEATURE = Feature({MENU: show(Menu())})
