"""Where the review is shown: over the board or, if there is room, beside it."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message
from codebreaker.app.model import AnyJob, Companion, Dialog, Frame, Model
from codebreaker.features.review import REVIEW
from codebreaker.features.review.reports import jobs_for
from codebreaker.features.review.views import review


class ReviewSheet(Dialog):
    """The review, over the board."""

    name = "review"
    frame = Frame.SCREEN
    about_a_game = True

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Review each row."""
        return jobs_for(model.record)

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the review."""
        return REVIEW.label(look.say), review(model, look)


class ReviewPanel(Companion):
    """The review, beside the board."""

    game: str

    def settled(self, model: Model) -> Model:
        """Leave with its game."""
        return model if model.record.id == self.game else model.without_companion(ReviewPanel)

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Review each row."""
        return jobs_for(model.record)

    def beside(self, model: Model, look: Look) -> Content:
        """Draw the review."""
        return ReviewSheet().draw(model, look)


def with_review(model: Model) -> Model:
    """Show the review of the game on screen, if that has ended and has a row."""
    if model.record.ended is None or not model.game.turns:
        return model
    if model.device.wide:
        return model.with_companion(ReviewPanel(model.record.id))
    return model._replace(dialog=ReviewSheet())


@message("review")
def toggle_review(model: Model) -> Model:
    """Show the review, or put it away from beside the board."""
    if model.device.wide and model.companion(ReviewPanel):
        return model.without_companion(ReviewPanel)
    return with_review(model)


FEATURE = Feature({REVIEW: toggle_review()})
