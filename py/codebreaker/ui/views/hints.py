"""What the coach says in the message line: a hint, and the two aids."""

from codebreaker.saves.modes import MODES
from codebreaker.saves.notebook import opened
from codebreaker.ui.coaching import ruled_out_by
from codebreaker.ui.html import Html, h
from codebreaker.ui.model import Hint, Model, Stage
from codebreaker.ui.noting import with_hint_entered
from codebreaker.ui.views.parts import Look, button, icon, still_row
from codebreaker.words import Words
from codebreaker.words.coaching import codes_left, look_at, why_not_the_code


def hint_lines(model: Model, look: Look, hint: Hint) -> list[Html]:
    """Draw a hint at its stage, with the taps that lead on from it."""
    say = look.say
    if hint.stage is Stage.ROWS:
        doubt = None if hint.step else _line(say("A mark in your notebook is wrong."))
        lines = [doubt, _line(look_at(say, hint.rows))]
        if not model.coaching.told and MODES[model.table.record.mode].counted:
            lines.append(h("p", {}, say("This game now counts as played with help.")))
        chips = [_chip("hint", say("Tell me more"))]
    elif hint.stage is Stage.REASON:
        lines = [*_reason(model, say, hint)]
        chips = [_entry_chip(model, say, hint), _chip("next-hint", say("Another hint"), "other")]
    elif hint.stage is Stage.ROW and model.coaching.suggestion:
        lines = [*_suggestion(model, look, hint)]
        chips = [_chip("use-row", say("Use this row"))]
    else:
        lines, chips = [h("progress", {"class": "thinking", "aria-label": say("Working…")})], []
    close = {"id": "chip-close", "class": "chip-button", "aria-label": say("Hide the hint")}
    chips.append(button("hide-hint", None, close, icon("close")))
    return [h("div", {"id": "hint"}, *lines), h("div", {"id": "chips", "class": "chips"}, *chips)]


def aid_lines(model: Model, say: Words) -> list[Html]:
    """Draw whichever aids are switched on."""
    lines, row = [], model.table.draft.row
    if model.settings.draft_aid == "on" and all(row) and model.game.turns:
        culprit = ruled_out_by(model.game.rules, model.game.turns, row)
        if culprit is not None:
            lines.append(_line(why_not_the_code(say, culprit)))
    if model.settings.count_aid == "on":
        count = model.coaching.codes_left
        lines.append(
            h("p", {"id": "count"}, say("Working…") if count is None else codes_left(say, count))
        )
    return lines


def _line(text: str) -> Html:
    return h("p", {"class": "note"}, text)


def _chip(action: str, label: str, place: str = "main") -> Html:
    # One id for each place, so that the focus stays there from stage to stage.
    return button(action, None, {"id": f"chip-{place}", "class": "chip-button"}, label)


def _reason(model: Model, say: Words, hint: Hint) -> list[Html]:
    from codebreaker.ui.views.explanation import explanation
    from codebreaker.words.hints import wrong_mark_in_words

    if hint.step:
        return explanation(say, model.game.rules, model.game.turns, hint.step)
    return [_line(wrong_mark_in_words(say, hint.facts[0], hint.rows))]


def _entry_chip(model: Model, say: Words, hint: Hint) -> Html:
    if with_hint_entered(model) == opened(model.table.notebook, model.game.rules):
        return _chip("enter-hint", say("Noted ✓") if hint.step else say("Done ✓"))
    return _chip("enter-hint", say("Note it") if hint.step else say("Rub it out"))


def _suggestion(model: Model, look: Look, hint: Hint) -> list[Html]:
    say, game, row = look.say, model.game, model.coaching.suggestion
    if hint.facts:
        lead = say("A good row to play:")
    elif game.turns:
        lead = say("Nothing more can be proved for now. A good row to play:")
    else:
        lead = say("Nothing can be proved before the first clue. A good row to start with:")
    lines = [_line(lead), still_row(look, row)]
    if ruled_out_by(game.rules, game.turns, row) is not None:
        lines.append(h("p", {}, say("It cannot be the code, but its clue will tell you a lot.")))
    return lines
