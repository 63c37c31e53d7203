"""The line that points to the bulb. It names no fact, so it is not help."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import message
from codebreaker.app.model import AnyJob, Companion, Job, Model
from codebreaker.board.views.parts import button, icon
from codebreaker.coach.codes import fitting
from codebreaker.features.hints import hint_is_open
from codebreaker.features.stuck import NEVER_AGAIN, POINTED, ROWS_JUDGED
from codebreaker.rules import Rules, Turn
from codebreaker.work import Work


class ToldLittle(Job[bool]):
    """Finds out whether the last rows, on average, failed to halve the codes."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[bool]:
        """Count the codes before them and after."""
        before = (yield from fitting(self.rules, self.turns[:-ROWS_JUDGED])).count
        after = (yield from fitting(self.rules, self.turns)).count
        # Rows that come down to the last code have told all that there was to tell.
        return after << ROWS_JUDGED > before and (after > 1 or before == 1)


class BulbPointer(Companion):
    """Stays until the next row is played."""

    def settled(self, model: Model) -> Model:
        """Remember that this game has had its pointer."""
        turns = model.game.turns
        if model.table.memo(POINTED) or not model.answer(ToldLittle(model.game.rules, turns)):
            return model
        return model.with_table(model.table.with_memo(POINTED, str(len(turns))))

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Judge the last rows."""
        game = model.game
        return () if model.table.memo(POINTED) else (ToldLittle(game.rules, game.turns),)

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Draw the line, until the bulb is pressed."""
        if not model.table.memo(POINTED) or hint_is_open(model):
            return []
        never = button(never_again(), {"class": "link"}, look.say("Never show this again"))
        text = look.say("Stuck? The bulb can help.")
        return [h("p", {"id": "stuck", "class": "note"}, icon("hint"), text, " ", never)]


@message("never-again")
def never_again(model: Model) -> Model:
    """Stop pointing to the bulb."""
    seen = (*model.settings.seen, NEVER_AGAIN)
    return model._replace(settings=model.settings._replace(seen=seen))


FEATURE = Feature(companion=BulbPointer())
