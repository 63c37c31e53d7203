"""What the aids add to the message line."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import message
from codebreaker.app.model import AnyJob, Companion, Happening, Model, Notice
from codebreaker.board.counting import counting_job
from codebreaker.board.playing import helped
from codebreaker.board.views.parts import button
from codebreaker.board.views.sentences import sentence
from codebreaker.rules.tallies import colour_with_too_many
from codebreaker.words import Words
from codebreaker.words.coaching import codes_left
from codebreaker.words.tallies import copies_in_words

NOW_HELPED = Notice(lambda say: say("This game now counts as played with help."))
_EDITS = (Happening.PLACED, Happening.REMOVED, Happening.COPIED_ROW, Happening.REDRAFTED)


class Aids(Companion):
    """Whichever aids are switched on. They use no clue until the game counts as helped."""

    def settled(self, model: Model) -> Model:
        """Mark the game as helped when the player plays on, under the warning. Looking is free."""
        if not _waiting(model):
            return model
        if model.record.mode.invites_help:
            return helped(model)
        if model.happened(*_EDITS):
            return helped(model)._replace(notice=model.notice or NOW_HELPED)
        return helped(model) if model.happened(Happening.VALIDATED) else model

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Count the codes, if that aid is on."""
        return (counting_job(model),) if _counting(model) else ()

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Draw the aids, and what they will cost."""
        say, game, lines = look.say, model.game, []
        too_many = colour_with_too_many(game.rules, model.table.draft.row)
        # Before the first clue there is no tally, but the rule on copies already holds.
        if too_many and model.settings.draft_aid == "on" and not (game.turns or model.notice):
            why = copies_in_words(say, game.rules, too_many)
            lines.append(h("p", {"class": "note"}, *sentence(look, why, game.rules.pegs)))
        if _counting(model):
            count = model.answer(counting_job(model))
            text = say("Working…") if count is None else codes_left(say, count)
            lines.append(h("p", {"id": "count"}, text))
        costs_nothing = model.record.helped or model.record.mode.invites_help
        return lines if costs_nothing else [*lines, _warning(model, say)]


@message("use-aids")
def use_aids(model: Model) -> Model:
    """Accept the aids' help with this game."""
    return helped(model)


def _waiting(model: Model) -> bool:
    return bool(model.game.turns) and not model.record.helped


def _counting(model: Model) -> bool:
    return model.settings.count_aid == "on" and not _waiting(model)


def _warning(model: Model, say: Words) -> Html:
    text = say("An aid is on: if you play on, this game counts as helped.")
    if not model.game.turns:
        return h("p", {"id": "aid-warning"}, text)
    accept = button(use_aids(), {"class": "link"}, say("Use it now"))
    return h("p", {"id": "aid-warning"}, text, " ", accept)


FEATURE = Feature(companion=Aids())
