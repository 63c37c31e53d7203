"""What the aids add to the message line."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import AnyJob, Companion, Job, Model
from codebreaker.board.playing import helped
from codebreaker.board.views.parts import line
from codebreaker.coach.codes import fitting
from codebreaker.coach.work import Work
from codebreaker.rules import Rules, Turn
from codebreaker.rules.fitting import ruled_out_by
from codebreaker.words.coaching import codes_left, why_not_the_code


class CountCodes(Job[int]):
    """Counts the codes that fit some turns."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[int]:
        """Count them."""
        return (yield from fitting(self.rules, self.turns)).count


class Aids(Companion):
    """Whichever aids are switched on."""

    def settled(self, model: Model) -> Model:
        """Mark the game as helped once there is a clue to be helped with."""
        return helped(model) if model.game.turns else model

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Count the codes, if that aid is on."""
        counting = model.settings.count_aid == "on"
        return (CountCodes(model.game.rules, model.game.turns),) if counting else ()

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Draw the aids."""
        say, game, row, lines = look.say, model.game, model.table.draft.row, []
        if model.settings.draft_aid == "on" and all(row) and game.turns:
            culprit = ruled_out_by(game.rules, game.turns, row)
            if culprit is not None:
                lines.append(line(why_not_the_code(say, culprit)))
        if model.settings.count_aid == "on":
            count = model.answer(CountCodes(game.rules, game.turns))
            text = say("Working…") if count is None else codes_left(say, count)
            lines.append(h("p", {"id": "count"}, text))
        return lines


FEATURE = Feature(companion=Aids())
