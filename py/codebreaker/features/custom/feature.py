"""Choosing a size, and starting a game on it."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.app.opening import deal, play_on_at
from codebreaker.board.choices import SizeForm, sizes_of
from codebreaker.features.custom import BOOKMARK, CUSTOM
from codebreaker.features.levels import LEVEL
from codebreaker.rules import Rules
from codebreaker.rules.levels import BOARDS, board_named
from codebreaker.saves.store import Store
from codebreaker.words import Words
from codebreaker.words.game import board_title


@message("custom")
def start(model: Model, rules: Rules) -> Model:
    """Start a game of this size."""
    if known := board_named(rules):
        # Its games and its best are that board's, so it is played as that board.
        return play_on_at(model, known)
    return deal(model, rules, LEVEL)


class CustomForm(SizeForm):
    """The size form, for a game of the player's own."""

    def buttons(self, say: Words, rules: Rules) -> list[Html]:
        """Offer to play, saying so if the size is a known board's."""
        buttons, lines = super().buttons(say, rules), []
        if known := board_named(rules):
            same = say("This size is played as: {board}", board=board_title(say, known))
            lines.append(h("p", {"class": "fine"}, same))
        return [*lines, *buttons]


@message("open")
def open_form(model: Model) -> Model:
    """Show the form, filled in with the last custom size."""
    return doing(model, UseStore(_with_form))


def _with_form(model: Model, store: Store) -> Model:
    last = store.table_at(BOOKMARK.name)
    sizes = sizes_of(last.record.game.rules if last else BOARDS["classic"])
    return model._replace(dialog=CustomForm(CUSTOM.label, start, sizes))


FEATURE = Feature({CUSTOM: open_form()})
