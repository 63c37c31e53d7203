"""The tallies, as a companion of the game."""

from collections.abc import Iterable

from codebreaker.app.effects import Feel, Vibrate, doing
from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import message
from codebreaker.app.model import AnyJob, Companion, Lit, Model
from codebreaker.app.overlay import Overlay
from codebreaker.board.playing import helped
from codebreaker.board.tallying import tallies_of_draft
from codebreaker.board.views.played import tally_name
from codebreaker.features.hints import hint_is_open
from codebreaker.features.tallies import BUILD, NUDGE, tallies_show, with_tallies
from codebreaker.features.tallies.card import card, hide_tallies
from codebreaker.features.tallies.nudging import (
    nudge_shown,
    nudging_job,
    placing_job,
    press_the_bulb,
)
from codebreaker.rules.tallies import Tallies


@message("build")
def build(model: Model) -> Model:
    """Turn the tallies on."""
    return with_tallies(helped(model), on=True)


def _on_screen(model: Model) -> Tallies | None:
    """Return the draft's tallies, unless a hint has the floor."""
    return tallies_of_draft(model) if tallies_show(model) and not hint_is_open(model) else None


class LastChange(Companion):
    """The tallies before and after the last edit, so that a screen reader hears what changed."""

    before: Tallies
    after: Tallies

    def settled(self, model: Model) -> Model:
        """Leave with the tallies."""
        return model if _on_screen(model) else model.without_companion(LastChange)

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Name the rows that have changed. At a new stage all have, so name those not yet met."""
        say, before, after = look.say, self.before, self.after
        if (before.stage, len(before.rows)) == (after.stage, len(after.rows)):
            pairs = enumerate(zip(before.rows, after.rows, strict=True), 1)
            changed = [(number, new) for number, (old, new) in pairs if old.has != new.has]
        else:
            changed = [(number, new) for number, new in enumerate(after.rows, 1) if not new.met]
        told = [f"{say('Row {n}', n=n)}: {tally_name(say, one, after.stage)}" for n, one in changed]
        return [h("p", {"id": "tally-news", "class": "unseen"}, " ".join(told))]


class Tallying(Companion):
    """Lays the draft's tallies over the board, and draws their card."""

    def settled(self, model: Model) -> Model:
        """Note what has changed, and mark the moment when the row comes to fit."""
        tallies, last = _on_screen(model), model.companion(LastChange)
        if tallies is None or (last and last.after == tallies):
            return model
        if tallies.fits and last and not last.after.fits:
            model = doing(model, Vibrate(Feel.ROW))
        return model.with_companion(LastChange(last.after if last else tallies, tallies))

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Find the nudge that was asked for, and see whether the colours can be placed."""
        if tallies := _on_screen(model):
            placing = tallies.stage == "places" and not tallies.fits
            return filter(None, [nudging_job(model), placing_job(model) if placing else None])
        return ()

    def panel(self, model: Model, look: Look) -> list[Html]:
        """Draw the card."""
        tallies = _on_screen(model)
        return [card(model, look, tallies)] if tallies else []

    def overlay(self, model: Model) -> Overlay | None:
        """Show the tallies."""
        tallies = _on_screen(model)
        return Overlay(tallies=tallies, building=True) if tallies else None

    def lit(self, model: Model) -> Lit:
        """Light the row that a nudge speaks of, and the slots of the draft that it would change."""
        if not (_on_screen(model) and (shown := nudge_shown(model))):
            return ()
        pairs = enumerate(zip(model.table.draft.row, shown.row, strict=True), 1)
        slots = tuple([slot for slot, (old, new) in pairs if old != new])
        return (shown.turn + 1, ()), (len(model.game.turns) + 1, slots)

    def dismissed(self, model: Model) -> Model | None:
        """Put them away, unless the setting keeps them on."""
        closable = _on_screen(model) and model.settings.draft_aid != "on"
        return hide_tallies().apply(model) if closable else None


FEATURE = Feature({BUILD: build(), NUDGE: press_the_bulb()}, companion=Tallying())
