"""What the bulb does while the tallies show, and the coach's jobs for them."""

from codebreaker.app.messages import message
from codebreaker.app.model import Event, Happening, Job, Model
from codebreaker.board.drafting import edit
from codebreaker.board.playing import helped
from codebreaker.board.tallying import draft_key, tallies_of_draft
from codebreaker.coach.nudges import Nudge, can_be_placed, nudge
from codebreaker.rules import Row, Rules, Turn
from codebreaker.saves.records import Draft
from codebreaker.work import Work

# The memo of the draft for which a nudge was asked.
_NUDGED = "nudged"


class FindNudge(Job[Nudge | None]):
    """Finds the next change to a draft."""

    rules: Rules
    turns: tuple[Turn, ...]
    draft: Row

    def work(self) -> Work[Nudge | None]:
        """Ask the coach."""
        return nudge(self.rules, self.turns, self.draft)


class CanBePlaced(Job[bool]):
    """Finds out whether any order of some colours fits."""

    rules: Rules
    turns: tuple[Turn, ...]
    colours: Row

    def work(self) -> Work[bool]:
        """Ask the coach."""
        return can_be_placed(self.rules, self.turns, self.colours)


def placing_job(model: Model) -> CanBePlaced:
    """Return the job for the draft's colours, which no swap changes."""
    colours = tuple(sorted(filter(None, model.table.draft.row)))
    return CanBePlaced(model.game.rules, model.game.turns, colours)


def nudging_job(model: Model) -> FindNudge | None:
    """Return the job for the draft as it is, if the player has asked for its nudge."""
    row = model.table.draft.row
    asked = model.table.memo(_NUDGED) == draft_key(model, row)
    return FindNudge(model.game.rules, model.game.turns, row) if asked else None


def nudge_shown(model: Model) -> Nudge | None:
    """Return the nudge on screen."""
    job = nudging_job(model)
    return model.answer(job) if job else None


def without_nudge(model: Model) -> Model:
    """Put a nudge away."""
    return model.with_table(model.table.with_memo(_NUDGED, ""))


@message("nudge")
def press_the_bulb(model: Model) -> Model:
    """Ask for a nudge or, if one is shown, make its change."""
    draft = model.table.draft
    if shown := nudge_shown(model):
        selected = shown.row.index(None) if None in shown.row else draft.selected
        return edit(without_nudge(model), Draft(shown.row, selected), Event(Happening.REDRAFTED))
    if tallies_of_draft(model).fits:
        return model
    model = helped(model)
    return model.with_table(model.table.with_memo(_NUDGED, draft_key(model, draft.row)))
