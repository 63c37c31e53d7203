"""New game, then whatever other features put in the menu."""

from codebreaker.app.feature import Feature
from codebreaker.app.html import h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import show
from codebreaker.app.model import Dialog, Model
from codebreaker.app.registry import enter, entrances
from codebreaker.app.spec import Place
from codebreaker.board.playing import new_game
from codebreaker.board.views.messages import storage_problem
from codebreaker.board.views.parts import button
from codebreaker.features.menu import MENU


class Menu(Dialog):
    """The menu."""

    name = "menu"

    def draw(self, model: Model, look: Look) -> Content:
        """Draw its items, and whether the game is saved and ready offline."""
        say, item = look.say, {"class": "item"}
        parts = [button(new_game(), item, say("New game"))]
        parts += [button(enter(one), item, one.label(say)) for one in entrances(model, Place.MENU)]
        if model.unsaved:
            parts.append(h("p", {"class": "warning"}, storage_problem(say, model.unsaved)))
        offline = h("p", {"class": "offline-ready"}, say("Ready to play offline"))
        return MENU.label(say), [*parts, offline]


FEATURE = Feature({MENU: show(Menu())})
