"""The sheet that the title opens, which leads to every way to play."""

from codebreaker.app.spec import Entrance, Place, Spec

PLAY = Entrance(Place.TITLE, "open", "levels", lambda say: say("Ways to play"))

SPEC = Spec((PLAY,))
