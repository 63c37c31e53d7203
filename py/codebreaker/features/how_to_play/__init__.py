"""How to play, and the list of keys."""

from codebreaker.app.spec import Entrance, Place, Spec

RULES = Entrance(Place.HEADER, "open", "help", lambda say: say("How to play"), icon="help")
KEYS = Entrance(
    Place.MENU,
    "open",
    "keys",
    lambda say: say("Keyboard"),
    icon="keyboard",
    key="?",
    shown=lambda model: model.device.has_keyboard,
)

SPEC = Spec((RULES, KEYS))
