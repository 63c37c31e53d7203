"""The two dialogs. The build also writes their contents as a plain page."""

from codebreaker.app.feature import Feature
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import show
from codebreaker.app.model import Dialog, Frame, Model
from codebreaker.features.how_to_play import KEYS, RULES
from codebreaker.features.how_to_play.keys import key_list
from codebreaker.features.how_to_play.views import how_to_play


class HowToPlay(Dialog):
    """The rules."""

    name = "help"
    frame = Frame.SCREEN
    only_text = True

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the rules."""
        return RULES.label(look.say), how_to_play(look)


class KeyList(Dialog):
    """What each key does."""

    name = "keys"
    frame = Frame.SCREEN
    only_text = True

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the list."""
        return KEYS.label(look.say), [key_list(look.say)]


FEATURE = Feature({RULES: show(HowToPlay()), KEYS: show(KeyList())})
