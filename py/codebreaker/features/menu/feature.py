"""New game, then whatever other features put in the menu."""

from codebreaker.app.effects import Reload, doing
from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message, show
from codebreaker.app.model import Companion, Dialog, Model
from codebreaker.app.registry import enter, entrances, referee
from codebreaker.app.spec import Place
from codebreaker.board.playing import new_game
from codebreaker.board.views.cards import list_button, list_card
from codebreaker.board.views.parts import button, icon
from codebreaker.features.menu import MENU, can_update
from codebreaker.words import Words


class Menu(Dialog):
    """The menu."""

    name = "menu"

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the game on screen, the items, any update, and the build."""
        say = look.say
        items = [
            list_button(enter(one), icon(one.icon), one.label(say))
            for one in entrances(model, Place.MENU)
        ]
        if can_update(model):
            items.append(list_button(update(), icon("download"), say("Update to the new version")))
        offline = h(
            "span", {"class": "offline-ready"}, icon("circle-check"), say("Ready to play offline")
        )
        build = h("span", {}, say("Build {name}", name=model.device.build[:7]))
        about = h("p", {"id": "build", "class": "fine"}, offline, " ", build)
        return MENU.label(say), [_this_game(model, say), list_card(*items), about]


@message("update")
def update(model: Model) -> Model:
    """Start the version that is waiting. Every game is saved already."""
    return doing(model, Reload())


class UpdateOffer(Companion):
    """Offers a new version between games."""

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Draw the offer."""
        offer = button(update(), {"class": "link"}, look.say("Update to the new version"))
        return [h("p", {"id": "update"}, offer)]


def _this_game(model: Model, say: Words) -> Html:
    judge, record = referee(model), model.record
    state = "" if model.table.playing else judge.result(say, record)
    if model.table.under_way:
        state = say("On row {n}", n=len(model.game.turns) + 1)
    about = h(
        "p",
        {"class": "grow"},
        h("b", {}, judge.game_title(say, record)),
        " ",
        h("small", {}, state),
    )
    again = button(new_game(), {"class": "button brass"}, say("New game"))
    return h("div", {"class": "card feature this-game"}, about, again)


FEATURE = Feature({MENU: show(Menu())}, companion=UpdateOffer())
