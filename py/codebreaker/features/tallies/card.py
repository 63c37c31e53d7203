"""The card under the board: which stage the draft has reached, and what to do next."""

from functools import lru_cache

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import message
from codebreaker.app.model import Model
from codebreaker.app.registry import enter
from codebreaker.board.views.parts import button, icon, icon_button
from codebreaker.board.views.sentences import sentence
from codebreaker.features.hints import ASK
from codebreaker.features.tallies import with_tallies
from codebreaker.features.tallies.nudging import (
    nudge_shown,
    nudging_job,
    placing_job,
    press_the_bulb,
    without_nudge,
)
from codebreaker.rules.tallies import Tallies, colour_with_too_many
from codebreaker.words import Words, rich
from codebreaker.words.advice import probe_in_words
from codebreaker.words.tallies import (
    copies_in_words,
    dead_end_in_words,
    nudge_in_words,
    tally_in_words,
)

_STAGES = ("colours", "places", "fits")


@message("hide-tallies")
def hide_tallies(model: Model) -> Model:
    """Put the tallies away."""
    return with_tallies(without_nudge(model), on=False)


def card(model: Model, look: Look, tallies: Tallies) -> Html:
    """Draw the card. It keeps one height, so that nothing moves while the draft changes."""
    stage = "fits" if tallies.fits else tallies.stage
    if _leads_nowhere(model, tallies):
        stage = "colours"
    top = "nudge" if nudge_shown(model) else stage
    closable = model.settings.draft_aid != "on"
    return _card(look, top, _advice(model, look.say, tallies), model.game.rules.pegs, closable)


def _leads_nowhere(model: Model, tallies: Tallies) -> bool:
    return tallies.stage == "places" and model.answer(placing_job(model)) is False


def _advice(model: Model, say: Words, tallies: Tallies) -> str:
    rules, turns, row = model.game.rules, model.game.turns, model.table.draft.row
    if shown := nudge_shown(model):
        return nudge_in_words(say, rules, turns, row, shown)
    if model.reading:
        return tally_in_words(say, model.reading, tallies.rows[model.reading - 1], tallies.stage)
    if (job := nudging_job(model)) and job in model.answers:
        return say("No code fits these clues. Check the clues that you entered.")
    if tallies.is_probe:
        return probe_in_words(say)
    if colour := colour_with_too_many(rules, row):
        return copies_in_words(say, rules, colour)
    if tallies.fits:
        return rich.strong(say("Your row fits every clue. It could be the code!"))
    if tallies.stage == "colours":
        return say(
            "Add colours until each row shows ✓. A count like 1/3 means you have 1 of that "
            "row’s pegs, and need 3."
        )
    if _leads_nowhere(model, tallies):
        return f"{dead_end_in_words(say)} {say('Change a colour.')}"
    if model.answer(placing_job(model)) is None:
        return ""
    if model.device.typing:
        return say("These colours work. Now place them: Shift and an arrow moves a peg.")
    return say("These colours work! Now find their order. Tap two of your pegs to swap them.")


@lru_cache(maxsize=2)
def _card(look: Look, top: str, text: str, pegs: int, closable: bool) -> Html:
    say = look.say
    if top == "nudge":
        label = say("Make this change")
        lead = button(press_the_bulb(), {"id": "make-change", "class": "chip-button brass"}, label)
    else:
        lead = _stages(say, top)
    close = icon_button(hide_tallies(), "close", say("Hide the tallies"), {"id": "hide-tallies"})
    # The message line is a live region, and need not read these out at every change.
    ask = button(enter(ASK), {"id": "tally-ask", "class": "link"}, say("Ask me"))
    head = h(
        "div", {"id": "tally-head", "aria-live": "off"}, lead, ask, close if closable else None
    )
    speech = h("p", {"id": "tally-text", "aria-atomic": "true"}, *sentence(look, text, pegs))
    return h("div", {"id": "tallies", "class": "card", "data-stage": top}, head, speech)


def _stages(say: Words, reached: str) -> Html:
    names, now = (say("Colours"), say("Places"), say("It fits")), _STAGES.index(reached)
    items = [
        h(
            "li",
            {"aria-current": "step" if index == now else None, "data-done": index < now},
            icon("check") if index < now else None,
            h("span", {}, name),
        )
        for index, name in enumerate(names)
    ]
    return h("ol", {"class": "stages"}, *items)
