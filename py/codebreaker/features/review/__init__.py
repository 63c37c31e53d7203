"""The review of an ended game."""

from codebreaker.app.spec import Entrance, Place, Spec
from codebreaker.saves.records import Record


def _has_review(record: Record) -> bool:
    return record.mode.is_contested and not record.mode.one_try


REVIEW = Entrance(
    Place.END,
    "review",
    "",
    lambda say: say("Review"),
    shown=lambda model: _has_review(model.record),
    leads=lambda record: _has_review(record) and record.lost_in_play,
)

SPEC = Spec((REVIEW,))
