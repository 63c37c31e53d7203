"""The review of an ended game."""

from codebreaker.app.spec import Entrance, Place, Spec

REVIEW = Entrance(
    Place.END,
    "review",
    "",
    lambda say: say("Review"),
    shown=lambda model: model.record.mode.is_contested and not model.record.mode.one_try,
    leads=lambda record: record.mode.has_code and record.lost_in_play,
)

SPEC = Spec((REVIEW,))
