"""Your data: export, import, making room and erasing."""

from codebreaker.app.spec import Entrance, Place, Spec

YOUR_DATA = Entrance(Place.MENU, "open", "data", lambda say: say("Your data"), icon="archive")
MAKE_ROOM = Entrance(Place.STORAGE_FULL, "open", "make-room", lambda say: say("Make room"))

SPEC = Spec((YOUR_DATA, MAKE_ROOM))
