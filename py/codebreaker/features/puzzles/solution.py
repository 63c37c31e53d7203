"""A puzzle's solution: the proof of its code, a line at a time, on the board itself."""

from collections.abc import Iterable
from typing import NamedTuple

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import message
from codebreaker.app.model import AnyJob, Companion, Job, Lit, Model
from codebreaker.app.overlay import Overlay, Sign
from codebreaker.board.asking.card import Chip, CoachCard, draw_card
from codebreaker.board.known import pegs_lit, rows_lit, signs_of
from codebreaker.board.overlays import Taps
from codebreaker.board.views.palette import palette_of
from codebreaker.board.views.parts import button, icon_button
from codebreaker.board.views.shield import covers
from codebreaker.coach.reasoning.proofs import prove
from codebreaker.coach.reasoning.settling import Clash, Finding
from codebreaker.coach.reasoning.steps import Line, Supposition, lines_of
from codebreaker.features.puzzles import (
    SHOWN,
    SOLUTION_STEP,
    again_id,
    puzzle_of,
    solution_is_open,
)
from codebreaker.features.puzzles.opening import try_again
from codebreaker.rules import RuleError, Rules, Status, Turn
from codebreaker.words import Words
from codebreaker.words.steps import line_in_words
from codebreaker.work import Work


class ProveCode(Job[list[Line]]):
    """Proves, from a puzzle's given rows, the one code that fits them."""

    rules: Rules
    turns: tuple[Turn, ...]

    def work(self) -> Work[list[Line]]:
        """Return the proof's lines. An imported puzzle may have been altered, and have none."""
        try:
            return list(lines_of(self.rules, (yield from prove(self.rules, self.turns))))
        except RuleError:
            return []


class StepOnShow(NamedTuple):
    """A line of the proof, and its place among them, from 1."""

    line: Line
    number: int
    total: int


class Solution(Companion):
    """Takes the place of an ended puzzle's result and buttons, until it is closed."""

    def settled(self, model: Model) -> Model:
        """Leave if there is nothing to prove."""
        return _at_step(model, None) if model.answer(_solving(model)) == [] else model

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Find the proof."""
        return (_solving(model),)

    def panel(self, model: Model, look: Look) -> list[Html]:
        """Draw the line on the coach's card."""
        say, game, shown = look.say, model.game, _on_show(model)
        card = CoachCard(say("Solution"))
        if shown:
            step, known, sure = shown.line
            text = line_in_words(say, game.rules, game.turns, step)
            if shown.number == shown.total:
                text = f"{text} {say('That is the code.')}"
            card = CoachCard(_title(say, shown.line), text, tried=known != sure)
        close = Chip(close_solution(), say("Close"), icon="close")
        return [draw_card(look, card, game.rules.pegs, close)]

    def end_card(self, model: Model, look: Look) -> Html:
        """Draw what is known of the slots and of the colours, and the ways back and on."""
        rules, signs = model.game.rules, _signs(model)
        slots = h(
            "div",
            {"id": "so-far", "data-pegs": rules.pegs},
            h("small", {"aria-hidden": "true"}, look.say("So far")),
            covers(look, rules, (), signs),
            _step_count(look.say, _on_show(model)),
        )
        colours = palette_of(look, rules.colours, Taps(), Overlay(signs), scope="solution-")
        return h("div", {"id": "solution"}, slots, colours, _buttons(model, look.say))

    def lit(self, model: Model) -> Lit:
        """Light the rows that the line speaks of."""
        if not (shown := _on_show(model)):
            return ()
        step = shown.line.step
        if isinstance(step, Finding):
            return pegs_lit(model.game.turns, step)
        return rows_lit(shown.line.rows)

    def overlay(self, model: Model) -> Overlay:
        """Mark what is known or supposed on the played pegs."""
        return Overlay(_signs(model))

    def confirmed(self, model: Model) -> Model:
        """Go on."""
        return step_by(1).apply(model) or model

    def dismissed(self, model: Model) -> Model:
        """Put the solution away."""
        return _at_step(model, None)


def _title(say: Words, line: Line) -> str:
    if isinstance(line.step, Clash):
        return say("A dead end")
    if isinstance(line.step, Supposition):
        return say("The supposition fails")
    return line.step.idea.title(say)


def _step_count(say: Words, shown: StepOnShow | None) -> Html:
    count = say("{n} of {total}", n=shown.number, total=shown.total) if shown else ""
    return h("small", {"id": "solution-count"}, count)


def _buttons(model: Model, say: Words) -> Html:
    shown = _on_show(model)
    is_first, is_last = not shown or shown.number == 1, shown and shown.number == shown.total
    back = {"id": "step-back", "data-repeats": True, "data-idle": is_first}
    # One button goes on and ends, so that it keeps the focus.
    sends, label = (close_solution(), say("Done")) if is_last else (step_by(1), say("Next"))
    again = button(try_again(), {"id": "solution-again"}, say("Try again"))
    return h(
        "div",
        {"id": "solution-buttons", "class": "actions"},
        icon_button(step_by(-1), "arrow-left", say("Back"), back),
        button(sends, {"id": "step-on", "class": "primary", "data-repeats": not is_last}, label),
        None if model.game.status is Status.WON else again,
    )


def _solving(model: Model) -> ProveCode:
    return ProveCode(model.game.rules, model.game.turns[: model.record.given])


def _on_show(model: Model) -> StepOnShow | None:
    if not (solution_is_open(model) and (lines := model.answer(_solving(model)))):
        return None
    saved = model.table.memo(SOLUTION_STEP)
    number = next((n for n in range(1, len(lines) + 1) if str(n) == saved), 1)
    return StepOnShow(lines[number - 1], number, len(lines))


def _signs(model: Model) -> tuple[Sign, ...]:
    shown = _on_show(model)
    return signs_of(model.game.rules, shown.line.known, shown.line.sure) if shown else ()


def _at_step(model: Model, number: int | None) -> Model:
    return model.with_table(model.table.with_memo(SOLUTION_STEP, str(number or "")))


@message("review")
def open_solution(model: Model) -> Model:
    """Show the code, and the first line of its proof. A missed puzzle remembers that it has."""
    record = model.record
    if record.hides_code:
        model = model.with_record(record._replace(id=again_id(puzzle_of(record)), mode=SHOWN))
    return _at_step(model, 1)


@message("solution-step")
def step_by(model: Model, change: int) -> Model | None:
    """Show the next line, or the one before."""
    shown = _on_show(model)
    if not shown or not 1 <= shown.number + change <= shown.total:
        return None
    return _at_step(model, shown.number + change)


@message("close-solution")
def close_solution(model: Model) -> Model:
    """Go back to the result."""
    return _at_step(model, None)
