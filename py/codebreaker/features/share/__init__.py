"""Sharing a result."""

from codebreaker.app.spec import Entrance, Place, Spec

SHARE = Entrance(
    Place.END, "share", "", lambda say: say("Share"), shown=lambda model: model.record.mode.has_code
)

SPEC = Spec((SHARE,))
