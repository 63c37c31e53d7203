"""Where the review is shown: beside the board if there is room, and otherwise over it."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import message
from codebreaker.app.model import AnyJob, Companion, Dialog, Frame, Lit, Model
from codebreaker.app.registry import referee
from codebreaker.app.value import replace
from codebreaker.features.review import REVIEW
from codebreaker.features.review.lesson import lesson
from codebreaker.features.review.reports import jobs_for, solution_of
from codebreaker.features.review.solution import solution


class Review(Companion):
    """The review of a game. It moves between the side and a sheet as the window changes."""

    game: str
    # The row, from 1, whose detail is open; and in a puzzle, the index of the step on show.
    row: int | None = None
    step: int = 0
    in_sheet: bool = False

    def settled(self, model: Model) -> Model:
        """Go where there is room. Leave with its game, or when its sheet is closed."""
        sheet_is_open = isinstance(model.dialog, ReviewSheet)
        without_sheet = model._replace(dialog=None) if sheet_is_open else model
        game_has_gone = model.record.id != self.game or not _can_review(model)
        if game_has_gone or (self.in_sheet and not sheet_is_open):
            return without_sheet.without_companion(Review)
        if model.device.wide and self.in_sheet:
            return without_sheet.with_companion(replace(self, in_sheet=False))
        if not model.device.wide and not model.dialog:
            return model._replace(dialog=ReviewSheet()).with_companion(replace(self, in_sheet=True))
        return model

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Review each row and then the whole, or solve a puzzle."""
        return jobs_for(model)

    def beside(self, model: Model, look: Look) -> Content:
        """Draw the review."""
        if model.record.mode.one_try:
            return REVIEW.label(look.say), solution(model, look, self.step, go_to_step)
        return REVIEW.label(look.say), lesson(model, look, self.row, toggle_row)

    def lit(self, model: Model) -> Lit:
        """Light, on the board beside it, the open row or those that the step cites."""
        if self.in_sheet:
            return ()
        steps = solution_of(model) if model.record.mode.one_try else []
        if steps:
            return tuple((index + 1, ()) for index in steps[self.step].rows)
        return ((self.row, ()),) if self.row else ()

    def dismissed(self, model: Model) -> Model:
        """Put the review away."""
        return model.without_companion(Review)


class ReviewSheet(Dialog):
    """The review, over the board."""

    name = "review"
    about_a_game = True
    frame = Frame.SCREEN

    def draw(self, model: Model, look: Look) -> Content:
        """Draw what would otherwise be beside the board."""
        return (model.companion(Review) or Review(model.record.id)).beside(model, look)


@message("review-row")
def toggle_row(model: Model, number: int) -> Model | None:
    """Open a row's detail, or close it."""
    if not (review := model.companion(Review)):
        return None
    return model.with_companion(replace(review, row=None if review.row == number else number))


@message("review-step")
def go_to_step(model: Model, change: int) -> Model | None:
    """Show the next step of a puzzle's solution, or the one before."""
    review = model.companion(Review)
    if not review or review.step + change not in range(len(solution_of(model))):
        return None
    return model.with_companion(replace(review, step=review.step + change))


def with_review(model: Model) -> Model:
    """Show the review of the game on screen, if that has ended and its code may be seen."""
    if not _can_review(model):
        return model
    return model._replace(dialog=None).with_companion(Review(model.record.id))


def _can_review(model: Model) -> bool:
    return model.record.ended is not None and not model.record.hides_code


@message("review")
def toggle_review(model: Model) -> Model:
    """Show the review. From the board, a second press puts it away."""
    review = model.companion(Review)
    if review and review.game == model.record.id and not model.dialog:
        return model.without_companion(Review)
    return with_review(referee(model).disclose(model))


FEATURE = Feature({REVIEW: toggle_review()})
