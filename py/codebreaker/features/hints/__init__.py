"""The bulb: hints that give away a little more at each tap."""

from codebreaker.app.spec import Entrance, Place, Spec

BULB = Entrance(Place.DOCK, "hint", "", lambda say: say("Hint"), icon="hint", key="h")

SPEC = Spec((BULB,))
