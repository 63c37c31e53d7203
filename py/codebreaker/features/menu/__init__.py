"""The menu."""

from codebreaker.app.spec import Entrance, Place, Spec

MENU = Entrance(Place.HEADER, "open", "menu", lambda say: say("Menu"), icon="menu")

SPEC = Spec((MENU,))
