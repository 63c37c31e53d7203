"""The referee that asks the adversary."""

from collections.abc import Iterable
from random import Random

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import show
from codebreaker.app.model import AnyJob, Job, Model
from codebreaker.board.choices import LevelChoice
from codebreaker.board.counting import counting_job
from codebreaker.board.playing import play_row, refusal_of_draft, refuse
from codebreaker.board.referee import BoardReferee
from codebreaker.features.devious import BOOKMARKS, DEVIOUS, DEVIOUS_AGAIN, ENTRANCE
from codebreaker.features.devious.adversary import dodging_code
from codebreaker.rules import Row, Rules, Status, Turn
from codebreaker.rules.game import replayed
from codebreaker.words import Words
from codebreaker.words.formats import number_in_words
from codebreaker.work import Work

# The most rows that the coach takes on any code, as `python -m bench.strength` measures them.
COACH_AT_WORST = {"easy": 5, "medium": 7, "hard": 8, "extreme": 9}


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

    def validate(self, model: Model) -> Model:
        """Set the adversary to work on the draft."""
        if why_not := refusal_of_draft(model):
            return refuse(model, why_not)
        game, seed = model.game, model.now.chance.getrandbits(32)
        return model._replace(request=Dodge(game.rules, game.turns, model.table.draft.row, seed))

    def standing(self, say: Words, model: Model) -> str:
        """Set a win against the most that the coach needs."""
        record, most = model.record, COACH_AT_WORST.get(model.record.board)
        if not most or record.game.status is not Status.WON or record.helped:
            return super().standing(say, model)
        rows = len(record.game.turns)
        return say("You took {rows}. The coach needs up to {most}.", rows=rows, most=most)

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Count the codes after each row."""
        return (counting_job(model),) if model.table.under_way else ()

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what the mode does, how many codes are left, and what a loss has revealed."""
        say = look.say
        if model.table.playing and not model.game.turns:
            return [h("p", {}, say("No code is fixed: you get the clue that helps you least."))]
        if model.table.playing:
            count = model.answer(counting_job(model))
            return [h("p", {"id": "hiding", "class": "note"}, _hiding(say, count) if count else "")]
        if model.game.status is Status.LOST:
            return [h("p", {}, say("The code shown is one that fits all the clues."))]
        return []


def _hiding(say: Words, count: int) -> str:
    if count == 1:
        return say("Cornered: it has just 1 code left.")
    return say("It has {count} codes left to hide among.", count=number_in_words(say, count))


def _about(say: Words) -> str:
    return say(
        "Each row gets the honest clue that keeps the most codes alive. To win, play the last "
        "one left."
    )


FEATURE = Feature(
    {ENTRANCE: show(LevelChoice(ENTRANCE, _about, BOOKMARKS))},
    {DEVIOUS: DeviousReferee(), DEVIOUS_AGAIN: DeviousReferee()},
)
