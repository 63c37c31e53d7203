"""How many codes still fit a game, for whichever feature asks."""

from codebreaker.app.model import Job, Model
from codebreaker.coach.codes import fitting
from codebreaker.rules import Rules, Turn
from codebreaker.work import Work


class CountCodes(Job[int]):
    """Counts the codes that fit some turns."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[int]:
        """Count them."""
        return (yield from fitting(self.rules, self.turns)).count


def counting_job(model: Model) -> CountCodes:
    """Return the job that counts them for the game on screen."""
    return CountCodes(model.game.rules, model.game.turns)
