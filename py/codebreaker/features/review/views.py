"""The review of an ended game, drawn row by row as the coach works through it."""

from functools import lru_cache
from math import log

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Model
from codebreaker.board.views.parts import button, still_row
from codebreaker.coach.review import RowReview
from codebreaker.coach.steps import Step
from codebreaker.features.hints.explanation import explanation
from codebreaker.features.review.reports import Report, jobs_for
from codebreaker.features.second_try.feature import try_again
from codebreaker.rules import Row, Rules, Turn
from codebreaker.rules.fitting import ruled_out_by
from codebreaker.saves.records import Play
from codebreaker.words import Words
from codebreaker.words.coaching import number_in_brief, verdict, why_not_the_code
from codebreaker.words.formats import number_in_words
from codebreaker.words.hints import technique_name

_BAR_STEP, _BAR_HEIGHT = 44, 56
_FULL_MARKS = 100


def review(model: Model, look: Look) -> list[Html]:
    """Draw the verdict, the chart, and a card for each row reviewed so far."""
    say, game = look.say, model.game
    reports = [report for job in jobs_for(model.record) if (report := model.answer(job))]
    given = min(model.record.given, len(game.turns) - 1)
    if len(reports) < len(game.turns):
        progress = {"max": len(game.turns), "value": len(reports), "aria-label": say("Working…")}
        summary = [h("progress", progress)]
    else:
        reviews = [review for review, _ in reports]
        counts = [reviews[0].before, *[review.after for review in reviews]]
        summary = [
            h("p", {"id": "verdict"}, verdict(say, game.status, reviews, given)),
            _chart(say, counts),
        ]
    key = say("Skill is how much a row could be expected to tell: the coach's scores 100.")
    if model.record.mode.has_luck:
        key += " " + say("Luck is how helpful its clue turned out: 50 is average.")
    cards = [
        _card(look, game, number, report, number > given)
        for number, report in enumerate(reports, 1)
    ]
    return [
        h("div", {"id": "summary", "aria-live": "polite"}, *summary),
        h("p", {"class": "fine"}, key),
        h("div", {"id": "cards"}, *cards),
    ]


def _chart(say: Words, counts: list[int]) -> Html:
    """Draw the codes left at the start and after each row, on a logarithmic scale."""
    marks, top = [], log(max(2, counts[0]))
    for index, count in enumerate(counts):
        height, middle = 3 + round(_BAR_HEIGHT * log(count) / top), _BAR_STEP * index + 26
        y = _BAR_HEIGHT + 17 - height
        marks += [
            h("rect", {"x": middle - 14, "y": y, "width": 28, "height": height, "rx": 2}),
            h("text", {"x": middle, "y": y - 4}, number_in_brief(say, count)),
            h("text", {"x": middle, "y": _BAR_HEIGHT + 30}, str(index or "")),
        ]
    size = f"0 0 {_BAR_STEP * len(counts) + 8} {_BAR_HEIGHT + 34}"
    drawing = h("svg", {"viewBox": size, "aria-hidden": "true"}, *marks)
    caption = h("figcaption", {"class": "fine"}, say("Codes left after each row"))
    return h("figure", {"class": "chart"}, drawing, caption)


@lru_cache(maxsize=20)
def _card(look: Look, game: Play, number: int, report: Report, own: bool) -> Html:
    """Draw a row's review. A puzzle's given rows are not the player's `own`, and are not rated."""
    say, (review, steps), turn = look.say, report, game.turns[number - 1]
    before, after = number_in_words(say, review.before), number_in_words(say, review.after)
    again = button(try_again(number), {"class": "chip-button"}, say("Try again from here"))
    lessons = [_lesson(say, game.rules, game.turns[:number], step) for step in steps]
    title = say.plural("{n} deduction to make", "{n} deductions to make", len(steps))
    return h(
        "div",
        {"id": f"card-{number}", "class": "card"},
        h("h3", {}, say("Row {n}", n=number)),
        still_row(look, turn.row, turn.clue),
        h("p", {}, say("Codes left: {before} → {after}", before=before, after=after)),
        *(_rating(look, game.rules, game.turns[:number], review) if own else []),
        h("details", {}, h("summary", {}, title), h("ul", {}, *lessons)) if steps else None,
        again if own else None,
    )


def _lesson(say: Words, rules: Rules, turns: tuple[Turn, ...], step: Step) -> Html:
    name = h("p", {"class": "fine"}, technique_name(say, step.technique))
    return h("li", {}, name, *explanation(say, rules, turns, step))


def _rating(look: Look, rules: Rules, turns: tuple[Turn, ...], review: RowReview) -> list[Html]:
    say, row = look.say, turns[-1].row
    parts = [_meter(say("Skill"), review.skill)]
    if review.luck is not None:
        parts.append(_meter(say("Luck"), review.luck))
    if row == review.coach_row:
        return [*parts, _remark(say("The coach would have played this very row."))]
    if review.skill < _FULL_MARKS:
        parts += map(_remark, _faults(say, rules, turns[:-1], row))
    good = review.skill == _FULL_MARKS
    lead = say("As good as the coach's row:") if good else say("The coach would have played:")
    return [*parts, _remark(lead), still_row(look, review.coach_row)]


def _faults(say: Words, rules: Rules, before: tuple[Turn, ...], row: Row) -> list[str]:
    """Name what is plainly wrong with a weak row, if anything is."""
    played = [turn.row for turn in before]
    if row in played:
        return [say("This repeats row {n}, so it could tell nothing new.", n=played.index(row) + 1)]
    if not all(row):
        return [say("Empty slots tell nothing.")]
    culprit = ruled_out_by(rules, before, row)
    return [why_not_the_code(say, culprit)] if culprit else []


def _remark(text: str) -> Html:
    return h("p", {"class": "fine"}, text)


def _meter(name: str, value: int) -> Html:
    bar = h("progress", {"max": 100, "value": value, "aria-hidden": "true"})
    return h("p", {"class": "meter"}, h("span", {}, name), " ", bar, h("b", {}, str(value)))
