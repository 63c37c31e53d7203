"""A game as one lesson: its turning point, then a line a row, each of which opens on a tap."""

from collections.abc import Callable, Sequence

from codebreaker.app.address import link_to
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.app.model import Model
from codebreaker.board.views.parts import button, icon, still_peg
from codebreaker.board.views.played import row_summary
from codebreaker.coach.checking import check_row
from codebreaker.coach.choosing.review import RowReview
from codebreaker.coach.summary import GameSummary
from codebreaker.features.learn import address_of_topic, lesson_number, lesson_title
from codebreaker.features.review.again import try_again
from codebreaker.features.review.parts import clue_of, lead_card, list_heading, paragraph, working
from codebreaker.features.review.reports import reviews_of, summary_of
from codebreaker.rules import Turn
from codebreaker.saves.records import Play
from codebreaker.words import Words
from codebreaker.words.coaching import codes_left
from codebreaker.words.formats import number_in_words
from codebreaker.words.review import (
    luck_in_words,
    row_detail,
    rows_fitted,
    turning_point_headline,
    turning_point_in_words,
    verdict_word,
)


def lesson(
    model: Model, look: Look, open_row: int | None, toggle: Callable[[int], Message]
) -> list[Html]:
    """Draw as much as the coach has worked out. `toggle` opens or closes a row's detail."""
    say, game, reviews, summary = look.say, model.game, reviews_of(model), summary_of(model)
    lead = _turning_point(look, game, reviews, summary)
    if not game.turns:
        return [lead, h("p", {"class": "fine"}, say("This game ended before its first row."))]
    agreeing = _tested(game, reviews, open_row)
    lines = []
    for number, turn in enumerate(game.turns, 1):
        review = reviews[number - 1] if number <= len(reviews) else None
        state = {
            "id": f"review-row-{number}",
            "class": "review-line",
            "aria-expanded": str(number == open_row).lower(),
        }
        inside = _line(look, number, turn, review, agreeing.get(number - 1))
        detail = _detail(look, game, number, review) if number == open_row else None
        line = button(toggle(number), state, *inside)
        item = {"id": f"review-item-{number}", "data-open": number == open_row}
        lines.append(h("li", item, line, detail))
    start = number_in_words(say, reviews[0].before) if reviews else ""
    rows = {"id": "review-rows", "class": "card review-rows", "data-pegs": game.rules.pegs}
    return [
        lead,
        list_heading(say("Your rows"), start and say("codes left, of {count}", count=start)),
        h("ol", rows, *lines),
        h("div", {"id": "review-tally"}, *_tally(say, reviews, summary)),
        *_practise(say, summary),
    ]


def _turning_point(
    look: Look, game: Play, reviews: Sequence[RowReview], summary: GameSummary | None
) -> Html:
    say, pegs = look.say, game.rules.pegs
    title = h("h3", {"class": "caps"}, say("The turning point"))
    if summary is None:
        progress = working(say, len(reviews), len(game.turns) + 1)
        return lead_card(title, h("div", {"id": "review-says", "aria-live": "polite"}, progress))
    point = summary.turning_point
    says = h(
        "div",
        {"id": "review-says", "aria-live": "polite"},
        h("p", {"id": "verdict", "class": "display"}, turning_point_headline(say, point)),
        paragraph(look, turning_point_in_words(say, game.rules, game.turns, reviews, point), pegs),
    )
    find_it = try_again(point.turn + 1)._replace(action="find-it")
    return lead_card(title, says, button(find_it, {"class": "primary"}, say("Find it")))


def _practise(say: Words, summary: GameSummary | None) -> list[Html]:
    if not summary or not (topic := summary.turning_point.lesson):
        return []
    label = say("Practise: {lesson}", lesson=lesson_title(say, lesson_number(topic)))
    inside = [icon("graduation-cap"), h("span", {"class": "grow"}, label), icon("chevron-right")]
    attributes = {"id": "review-practise", "class": "card inline"}
    return [button(link_to(address_of_topic(topic)), attributes, *inside)]


def _tested(game: Play, reviews: Sequence[RowReview], number: int | None) -> dict[int, bool]:
    """Say which earlier turns agree with a row. A good probe is not shown as failing."""
    if not number or number > len(reviews) or reviews[number - 1].verdict == "probe":
        return {}
    row = game.turns[number - 1].row
    clues = check_row(game.rules, game.turns[: number - 1], row).clues if all(row) else ()
    return {one.turn: one.agrees for one in clues}


def _line(
    look: Look, number: int, turn: Turn, review: RowReview | None, agrees: bool | None
) -> list[Html]:
    say, outcome = look.say, []
    if review:
        left = "" if review.verdict == "cracked" else number_in_words(say, review.after)
        word = h("b", {"data-verdict": review.verdict}, verdict_word(say, review.verdict))
        spoken = h("span", {"class": "unseen"}, left and f" {codes_left(say, review.after)}")
        outcome = [h("small", {"aria-hidden": "true"}, left), word, spoken]
    named = {"class": "pegs", "role": "img", "aria-label": row_summary(say, number, turn)}
    return [
        h("span", {"class": "place", "aria-hidden": "true"}, str(number)),
        h("span", named, *[still_peg(look, peg) for peg in turn.row]),
        clue_of(turn, agrees),
        h("span", {"class": "judged"}, *outcome),
    ]


def _detail(look: Look, game: Play, number: int, review: RowReview | None) -> Html:
    say = look.say
    again = button(try_again(number), {"class": "chip-button"}, say("Try again from here"))
    if review is None:
        return h("div", {"class": "review-detail"}, working(say), again)
    text = row_detail(say, game.rules, game.turns, number - 1, review)
    return h("div", {"class": "review-detail"}, paragraph(look, text, game.rules.pegs), again)


def _tally(say: Words, reviews: Sequence[RowReview], summary: GameSummary | None) -> list[Html]:
    if summary is None:
        return []
    luck = [luck_in_words(say, summary.luck, reviews)] if summary.luck else []
    return [h("p", {}, text) for text in (rows_fitted(say, summary), *luck)]
