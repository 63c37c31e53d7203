"""The hint on screen, as a companion of the game."""

from collections.abc import Iterable

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html
from codebreaker.app.look import Look
from codebreaker.app.model import AnyJob, Companion, Lit, Model
from codebreaker.app.overlay import Choice, Overlay
from codebreaker.board.known import pegs_lit, rows_lit
from codebreaker.board.trial import trial_of_draft, with_probe
from codebreaker.coach.reasoning.hints import key_of
from codebreaker.features.hints import BULB
from codebreaker.features.hints.answers import (
    clues_agree,
    fact_or_fault_of,
    job_of,
    stop_of,
    suggestion_of,
)
from codebreaker.features.hints.asking import ask_for_hint, hide_hint, pick, with_notes_looked_over
from codebreaker.features.hints.card import Chip, draw_card
from codebreaker.features.hints.memory import closed, open_hint, with_fact_told
from codebreaker.features.hints.pages import card_of


class Coach(Companion):
    """Stays until the player closes it or plays a row. All that it knows is in `memory`."""

    def settled(self, model: Model) -> Model:
        """Leave if the position has changed, and remember what has been told."""
        hint = open_hint(model)
        if hint is None or clues_agree(model) is False:
            return closed(model)
        found, suggestion = fact_or_fault_of(model, hint), suggestion_of(model, hint)
        if found and found.step:
            return with_fact_told(model, key_of(found.step))
        if suggestion and not suggestion.fits:
            return with_probe(model, suggestion.row)
        return with_notes_looked_over(model, hint)

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Ask for what the card shows."""
        hint = open_hint(model)
        job = job_of(model, hint) if hint else None
        return (job,) if job else ()

    def panel(self, model: Model, look: Look) -> list[Html]:
        """Draw the card."""
        if not (hint := open_hint(model)):
            return []
        close = Chip(hide_hint(), look.say("Hide the hint"), icon="close")
        return [draw_card(look, card_of(model, look.say, hint), model.game.rules.pegs, close)]

    def lit(self, model: Model) -> Lit:
        """Light the rows that the card cites, and the pegs that a fact counts."""
        if not (hint := open_hint(model)):
            return ()
        if hint.testing:
            return trial_of_draft(model).lit
        if stop := stop_of(model, hint):
            return stop.lit
        wrong, step = fact_or_fault_of(model, hint) or (None, None)
        return pegs_lit(model.game.turns, step) if step else rows_lit(wrong.rows if wrong else ())

    def overlay(self, model: Model) -> Overlay | None:
        """Show how the draft fares, or what the walk knows."""
        if not (hint := open_hint(model)):
            return None
        shown = trial_of_draft(model) if hint.testing else stop_of(model, hint)
        return shown.overlay if shown else None

    def chosen(self, model: Model, choice: Choice) -> Model | None:
        """Take a tap as the choice at a try."""
        hint = open_hint(model)
        return pick(model, hint, choice) if hint else None

    def confirmed(self, model: Model) -> Model | None:
        """Press the card's main button. While the card waits for its words, do nothing."""
        hint = open_hint(model)
        # A full row is meant to be played, unless the card is saying what is wrong with it.
        if not hint or (all(model.table.draft.row) and not hint.testing):
            return None
        card = card_of(model, model.look.say, hint)
        if not card.text:
            return model
        return card.main.sends.apply(model) if card.main else None

    def dismissed(self, model: Model) -> Model | None:
        """Put the hint away."""
        return hide_hint().apply(model)


FEATURE = Feature({BULB: ask_for_hint()}, companion=Coach())
