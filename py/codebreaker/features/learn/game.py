"""The lesson that is a game. It is played on the real board."""

from codebreaker.app.feature import NextStep
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import show
from codebreaker.app.model import Companion, Model
from codebreaker.board.fitting_referee import FittingReferee
from codebreaker.features.learn import FINISHED, GAME_LESSON, counter
from codebreaker.features.learn.screen import LessonScreen
from codebreaker.features.tallies import tallies_show, with_tallies
from codebreaker.rules import Status
from codebreaker.words import Words

_LAST_ROW_WITH_TALLIES = 3


class LessonReferee(FittingReferee):
    """Takes only rows that fit, and turns the tallies on for the first few."""

    def validate(self, model: Model) -> Model:
        """Play the draft if it fits, or say why not. A win finishes the lesson."""
        after = super().validate(model)
        if after.game.status is Status.WON:
            return after.with_progress({counter(GAME_LESSON): FINISHED})
        if (refusal := after.notice) and refusal.overlay:

            def with_the_rule(say: Words) -> str:
                return f"{say('In this lesson every row must fit.')} {refusal.words(say)}"

            return after._replace(notice=refusal._replace(words=with_the_rule))
        is_led = len(model.game.turns) < len(after.game.turns) < _LAST_ROW_WITH_TALLIES
        return with_tallies(after, on=True) if is_led else after

    def standing(self, say: Words, model: Model) -> str:
        """Say that the lesson is done."""
        if model.game.status is Status.WON:
            return say("That is the whole method, and it works on every level.")
        return super().standing(say, model)

    def next_step(self, say: Words, model: Model) -> NextStep | None:
        """Lead a winner to the lesson's end."""
        end = show(LessonScreen(GAME_LESSON, 0, ended=True))
        return NextStep(end, say("Finish the lesson")) if model.game.status is Status.WON else None

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what to do, while no card does."""
        if not model.table.playing or model.dialog or (model.notice and model.notice.warning):
            return []
        say = look.say
        if not model.game.turns:
            return [_advice(say("Start with any five different colours."))]
        if len(model.game.turns) < _LAST_ROW_WITH_TALLIES:
            return [_advice(say("In this lesson every row must fit."))]
        text = say("Now without tallies: colours first, then places. Check each clue yourself.")
        return [_advice(text)]


class LessonRule(Companion):
    """Keeps the lesson's rule in view above the tallies' card."""

    def lines(self, model: Model, look: Look) -> list[Html]:
        """State the rule, unless a refusal has."""
        is_refusing = model.notice and model.notice.warning
        shown = tallies_show(model) and not (model.dialog or is_refusing)
        return [_advice(look.say("In this lesson every row must fit."))] if shown else []


def _advice(text: str) -> Html:
    return h("p", {"class": "note", "data-exercise": "game"}, text)
