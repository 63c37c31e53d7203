"""The referee that asks the adversary."""

from random import Random

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import show
from codebreaker.app.model import Job, Model
from codebreaker.board.choices import LevelChoice
from codebreaker.board.playing import play_row, refusal_of_draft, refuse
from codebreaker.board.referee import BoardReferee
from codebreaker.coach.work import Work
from codebreaker.features.devious import BOOKMARKS, DEVIOUS, DEVIOUS_AGAIN, ENTRANCE
from codebreaker.features.devious.adversary import dodging_code
from codebreaker.rules import Row, Rules, Status, Turn
from codebreaker.rules.game import replayed
from codebreaker.words import Words


class Dodge(Job[Row]):
    """Chooses the code against which a row is scored. On Extreme that is too long for one frame."""

    urgent = True

    rules: Rules
    turns: tuple[Turn, ...]
    row: Row
    seed: int

    def work(self) -> Work[Row]:
        """Ask the adversary."""
        return dodging_code(self.rules, self.turns, self.row, Random(self.seed))

    def answered(self, model: Model, answer: Row) -> Model:
        """Play the row against that code."""
        return play_row(model, self.row, replayed(self.rules, answer, self.turns))


class DeviousReferee(BoardReferee):
    """Lets the adversary change the code before each row is scored."""

    second_try = DEVIOUS_AGAIN

    def validate(self, model: Model) -> Model:
        """Set the adversary to work on the draft."""
        if why_not := refusal_of_draft(model):
            return refuse(model, why_not)
        game, seed = model.game, model.now.chance.getrandbits(32)
        return model._replace(request=Dodge(game.rules, game.turns, model.table.draft.row, seed))

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what the mode does, and what the code shown after a loss is."""
        say = look.say
        if model.table.playing and not model.game.turns:
            return [h("p", {}, say("No code is fixed: you get the clue that helps you least."))]
        if model.game.status is Status.LOST:
            return [h("p", {}, say("The code shown is one that fits all the clues."))]
        return []


def _about(say: Words) -> str:
    return say(
        "Each row gets the honest clue that keeps the most codes alive. To win, play the last "
        "one left."
    )


FEATURE = Feature(
    {ENTRANCE: show(LevelChoice(ENTRANCE, _about, BOOKMARKS))},
    {DEVIOUS: DeviousReferee(), DEVIOUS_AGAIN: DeviousReferee()},
)
