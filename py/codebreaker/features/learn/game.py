"""The last lesson's game. It is played on the real board."""

from codebreaker.app.address import link_to
from codebreaker.app.effects import UseStore, doing
from codebreaker.app.feature import NextStep
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.app.opening import deal, sit_at
from codebreaker.app.overlay import Overlay
from codebreaker.board.fitting_referee import FittingReferee
from codebreaker.board.tallying import tallies_of_draft
from codebreaker.coach.checking import RowCheck, check_row
from codebreaker.features.learn import BOOKMARK, EXERCISES, LESSON_GAME, NUMBERS, counter
from codebreaker.rules import LEVELS, Status
from codebreaker.saves.store import Store
from codebreaker.words import Words


@message("lesson-game")
def play_the_game(model: Model) -> Model:
    """Go on with the lesson's game, or start one."""
    return doing(model, UseStore(_resumed_or_dealt))


def _resumed_or_dealt(model: Model, store: Store) -> Model:
    table = store.table_at(BOOKMARK.name)
    if table and table.playing:
        return sit_at(model, BOOKMARK.name, table)
    return deal(model, LEVELS["medium"], LESSON_GAME)


class LessonReferee(FittingReferee):
    """Takes only rows that fit, and says which stage of the method the draft has reached."""

    def validate(self, model: Model) -> Model:
        """Play the draft if it fits. A win finishes the lesson."""
        model = super().validate(model)
        won = model.game.status is Status.WON
        return model.with_progress({counter(NUMBERS[-1]): EXERCISES}) if won else model

    def standing(self, say: Words, model: Model) -> str:
        """Say that the lesson is done."""
        if model.game.status is Status.WON:
            return say("That is the whole method, and it works on every level.")
        return super().standing(say, model)

    def next_step(self, say: Words, model: Model) -> NextStep | None:
        """Lead a winner back to the course."""
        won = model.game.status is Status.WON
        return NextStep(link_to("learn"), say("All lessons")) if won else None

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Say what to do next."""
        if not model.table.playing or model.dialog or (model.notice and model.notice.warning):
            return []
        return [h("p", {"class": "note", "data-exercise": "game"}, _advice(look.say, model))]

    def overlay(self, model: Model) -> Overlay | None:
        """Show the draft's tallies."""
        shown = model.table.playing and model.game.turns
        return Overlay(tallies=tallies_of_draft(model)) if shown else None


def _checked(model: Model) -> RowCheck:
    return check_row(model.game.rules, model.game.turns, model.table.draft.row)


def _advice(say: Words, model: Model) -> str:
    if not model.game.turns:
        return say("Start with any five different colours.")
    if None in model.table.draft.row or (check := _checked(model)).too_many:
        return say("Colours first: choose five that give every row its score. The bulb can help.")
    for one in check.failing:
        if (total := sum(one.would_be or ())) != sum(one.scored):
            return say(
                "Colours first: row {row} scored {real}, but these would give it {n}.",
                row=one.turn + 1,
                real=sum(one.scored),
                n=total,
            )
    if check.failing:
        return say(
            "These colours work. Now place them so that row {row} has {n} in the right place.",
            row=check.failing[0].turn + 1,
            n=check.failing[0].scored.exact,
        )
    return say("This row fits every clue, so play it.")
