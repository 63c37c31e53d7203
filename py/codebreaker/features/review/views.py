"""The parts of the review."""

from collections.abc import Callable

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.board.overlays import Taps
from codebreaker.board.views.parts import button, icon
from codebreaker.board.views.played import RowState, Showing, played_row, played_rows
from codebreaker.board.views.sentences import sentence
from codebreaker.coach.choosing.judging import JudgedRow
from codebreaker.rules import Rules, Turn
from codebreaker.rules.verdicts import Credit, Verdict
from codebreaker.saves.records import Record
from codebreaker.saves.verdicts import is_flawless
from codebreaker.words import Words
from codebreaker.words.review import row_headline, row_story
from codebreaker.words.verdicts import verdict_word

SCOPE = "review-"
_NO_TAPS = Taps()


def story(
    look: Look,
    record: Record,
    credit: Credit,
    turns: tuple[Turn, ...],
    judged: JudgedRow | None,
    ask: Message | None,
) -> Html:
    """Draw what is said of the last of some turns. It keeps its room while the coach works."""
    say, rules, verdict = look.say, record.game.rules, credit.by_row.get(len(turns))
    word = verdict_word(say, verdict) if verdict else say("No verdict")
    if is_flawless(record, credit) and turns == record.game.turns:
        word = say("Flawless")
    says = [h("p", {"class": "caps"}, *_sign(verdict), word)]
    if judged:
        says.append(h("h3", {"id": "verdict"}, row_headline(say, turns, judged)))
        says.append(h("p", {}, *sentence(look, row_story(say, rules, turns, judged), rules.pegs)))
    label = icon("message-circle-question-mark"), say("What would have helped?")
    return h(
        "div",
        {"id": "review-lead", "class": "card"},
        h("div", {"id": "review-says", "aria-live": "polite"}, *says),
        button(ask, {"id": "review-ask", "class": "chip-button"}, *label) if ask else None,
    )


def board(
    look: Look,
    rules: Rules,
    before: tuple[Turn, ...],
    showing: Showing,
    reviewed: Turn | None = None,
    taps: Taps = _NO_TAPS,
) -> Html:
    """Draw the rows that were known, and under them any that is being reviewed."""
    rows = [*played_rows(look, before, taps, showing, SCOPE)]
    if reviewed:
        rows.append(played_row(look, len(rows) + 1, reviewed, taps, RowState(lit=()), SCOPE))
    attributes = {"id": "review-board", "class": "board", "data-pegs": rules.pegs}
    # It may scroll, which a keyboard can do only if it takes the focus.
    frame = {"id": "review-scroll", "tabindex": 0, "role": "group", "aria-label": look.say("Board")}
    listed = h("ol", {"id": "review-rows", "class": "rows"}, *rows)
    return h("div", attributes, h("div", frame, listed))


def row_buttons(say: Words, credit: Credit, shown: int, turn_to: Callable[[int], Message]) -> Html:
    """Draw a button for each row, with its verdict."""
    buttons = []
    for number, verdict in enumerate((None, *credit.verdicts), 1):
        name = say("Row {n}", n=number)
        attributes = {
            "id": f"review-to-{number}",
            "aria-label": f"{name}: {verdict_word(say, verdict)}" if verdict else name,
            "aria-current": "true" if number == shown else None,
        }
        buttons.append(button(turn_to(number), attributes, str(number), *_sign(verdict)))
    return h("div", {"id": "review-turns"}, *buttons)


def _sign(verdict: Verdict | None) -> list[Html]:
    return [h("i", {"data-verdict-sign": verdict, "aria-hidden": "true"})] if verdict else []
