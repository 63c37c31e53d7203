"""How to play, and the list of keys."""

from codebreaker.app.spec import Entrance, Place, Spec

RULES = Entrance(Place.HEADER, "open", "help", lambda say: say("How to play"), icon="help")
KEYS = Entrance(Place.MENU, "open", "keys", lambda say: say("Keyboard"), key="?")

SPEC = Spec((RULES, KEYS))
