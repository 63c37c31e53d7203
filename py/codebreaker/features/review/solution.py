"""A puzzle's review: the proof from its given rows to its code, a step at a time."""

from collections.abc import Callable

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.app.model import Model
from codebreaker.app.overlay import Sign, sign_on
from codebreaker.app.registry import enter
from codebreaker.board.known import signs_of
from codebreaker.board.tallying import Misfit
from codebreaker.board.views.parts import button, icon_button, still_peg
from codebreaker.board.views.played import row_summary
from codebreaker.board.views.signs import PegSigns, signed_peg
from codebreaker.coach.factbits import placed_row
from codebreaker.coach.reasoning.settling import Clash
from codebreaker.coach.reasoning.steps import Line
from codebreaker.features.puzzles import TRY_AGAIN
from codebreaker.features.review.parts import clue_of, lead_card, list_heading, paragraph, working
from codebreaker.features.review.reports import solution_of
from codebreaker.rules import Row, Turn
from codebreaker.saves.records import Play, Record
from codebreaker.words.game import colour_name, row_in_words
from codebreaker.words.steps import line_in_words


def solution(model: Model, look: Look, index: int, move: Callable[[int], Message]) -> list[Html]:
    """Draw one step, and the given rows as it leaves them. `move` goes on, or back."""
    say, record, steps = look.say, model.record, solution_of(model)
    if not steps:
        return [lead_card(h("h3", {"class": "caps"}, say("The solution")), working(say))]
    step, rules = steps[index], record.game.rules
    signs, draft = signs_of(rules, step.known, step.sure), placed_row(rules, step.known)
    lines = [
        _given_line(look, number, turn, signs, lit=number - 1 in step.rows)
        for number, turn in enumerate(record.game.turns[: record.given], 1)
    ]
    rows = {"id": "review-rows", "class": "card review-rows", "data-pegs": rules.pegs}
    return [
        _step_card(look, record.game, steps, index, move),
        h("ol", rows, *lines, _so_far(look, draft), _colours(look, rules.colours, signs)),
        list_heading(say("Your answer")),
        _answer(look, record),
    ]


def _step_card(
    look: Look, game: Play, steps: list[Line], index: int, move: Callable[[int], Message]
) -> Html:
    say, step, is_last = look.say, steps[index].step, index == len(steps) - 1
    title = say("A dead end") if isinstance(step, Clash) else step.idea.title(say)
    says = h(
        "div",
        {"id": "review-says", "aria-live": "polite"},
        h("p", {"id": "verdict", "class": "caps"}, title),
        paragraph(look, line_in_words(say, game.rules, game.turns, step), game.rules.pegs),
    )
    count = h("small", {}, say("Step {n} of {total}", n=index + 1, total=len(steps)))
    # Both buttons stay at either end, so that the focus is not lost.
    back = {"id": "step-back", "data-repeats": True, "aria-disabled": not index and "true"}
    on = {"id": "step-on", "data-repeats": True, "aria-disabled": is_last and "true"}
    onward = say("That is the code") if is_last else say("Next")
    actions = h(
        "div",
        {"class": "actions"},
        icon_button(move(-1), "arrow-left", say("Back"), back),
        button(move(1), {**on, "class": "primary"}, onward),
    )
    heading = h("div", {"class": "list-heading"}, h("h3", {}, say("The solution")), count)
    return lead_card(heading, says, actions)


def _given_line(look: Look, number: int, turn: Turn, signs: tuple[Sign, ...], *, lit: bool) -> Html:
    pegs = [_peg(look, peg, sign_on(signs, peg, slot)) for slot, peg in enumerate(turn.row, 1)]
    clue = {"role": "img", "aria-label": row_summary(look.say, number, turn)}
    return h(
        "li",
        {"class": "review-line", "data-lit": lit},
        h("span", {"class": "place"}, str(number)),
        h("span", {"class": "pegs slots"}, *pegs),
        h("span", clue, clue_of(turn)),
    )


def _so_far(look: Look, draft: Row) -> Html:
    named = {"class": "pegs", "role": "img", "aria-label": row_in_words(look.say, draft)}
    return h(
        "li",
        {"id": "review-so-far", "class": "review-line"},
        h("span", {"class": "place"}),
        h("span", named, *[still_peg(look, peg) for peg in draft]),
        h("small", {}, look.say("Code")),
    )


def _colours(look: Look, colours: int, signs: tuple[Sign, ...]) -> Html:
    pegs = [_peg(look, colour, sign_on(signs, colour)) for colour in range(1, colours + 1)]
    return h("li", {"class": "review-colours"}, *pegs)


def _peg(look: Look, peg: int | None, sign: Sign | None) -> Html:
    return signed_peg(look, peg, colour_name(look.say, peg), PegSigns(sign), None, {})


def _answer(look: Look, record: Record) -> Html:
    say, rules, given = look.say, record.game.rules, record.game.turns[: record.given]
    parts = []
    for row, _ in record.game.turns[record.given :]:
        named = {"class": "mini", "role": "img", "aria-label": row_in_words(say, row)}
        text = Misfit(rules, given, row).in_words(say)
        pegs = h("span", named, *[still_peg(look, peg) for peg in row])
        parts = [pegs, paragraph(look, text, rules.pegs)]
    again = button(enter(TRY_AGAIN), {"class": "chip-button"}, say("Try again"))
    parts = parts or [h("p", {}, say("You gave up"))]
    return h("div", {"id": "review-answer", "class": "card"}, *parts, again)
