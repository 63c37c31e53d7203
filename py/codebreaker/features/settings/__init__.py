"""The settings form."""

from codebreaker.app.spec import Entrance, Place, Spec

SETTINGS = Entrance(Place.MENU, "open", "settings", lambda say: say("Settings"), icon="settings-2")

SPEC = Spec((SETTINGS,))
