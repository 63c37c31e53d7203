"""The message line, and what only a screen reader is told."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Event, Happening, Model
from codebreaker.app.registry import companions, enter, entrances, referee
from codebreaker.app.spec import Place
from codebreaker.board.keys import close_news
from codebreaker.board.noting import CLEARED, undo_note
from codebreaker.board.playing import NEW_BEST
from codebreaker.board.views.ending import result_lines
from codebreaker.board.views.parts import button, icon_button, line
from codebreaker.board.views.played import row_summary, slot_label
from codebreaker.board.views.sentences import sentence
from codebreaker.rules.scoring import Earning, verdicts
from codebreaker.saves.safe_storage import Problem
from codebreaker.words import Words
from codebreaker.words.game import clue_in_words, repeats_rule, row_in_words, verdict_name


def message_line(model: Model, look: Look) -> Html:
    """Draw the message line: any result or warning, then news and a panel, or the rule."""
    say, present = look.say, companions(model)
    news = [] if model.dialog else _news(model, say)
    panel = [part for one in present for part in one.panel(model, look)]
    result = [] if model.table.playing else result_lines(model, say)
    asides = [part for one in present for part in one.lines(model, look)]
    # Buttons that outlast a tap must stay under the thumb, so they are no part of the news.
    card = _news_card(say, news, [part for part in asides if not part.controls])
    lines = [*result, *_storage_warnings(model, say), *card, *panel]
    lines += [part for part in asides if part.controls]
    if model.table.playing and not (news or panel or model.storage_news):
        lines.append(h("p", {"id": "rule"}, repeats_rule(say, model.game.rules)))
    if not panel:
        lines += referee(model).lines(model, look)
    # A status is read out whole at each change, unless it is told not to be.
    live = {"role": "status", "aria-live": "polite", "aria-atomic": "false"}
    return h("div", {"id": "message", **live, "data-message": True}, *lines)


def storage_problem(say: Words, problem: Problem) -> str:
    """Put a problem with storage into words."""
    match problem:
        case Problem.NOT_SAVING:
            return say("Progress is not being saved: this browser's storage is blocked or full.")
        case Problem.FULL:
            return say("Progress is not being saved: this browser's storage is full.")
        case Problem.DAMAGED:
            return say(
                "Some saved data could not be read. It has been set aside; the rest is kept."
            )
        case Problem.NEWER:
            return say(
                "Some data was saved by a newer version. It is left alone, and changes to it are "
                "not saved. Reload while online to update."
            )


def _storage_warnings(model: Model, say: Words) -> list[Html]:
    lines = []
    if model.unsaved:
        parts: list[Html | str] = [storage_problem(say, model.unsaved)]
        if model.unsaved is Problem.FULL:
            for remedy in entrances(model, Place.STORAGE_FULL):
                parts += [" ", button(enter(remedy), {"class": "link"}, remedy.label(say))]
        lines.append(h("p", {"id": "unsaved", "class": "warning"}, *parts))
    if model.storage_news and model.storage_news != model.unsaved:
        lines.append(h("p", {"class": "warning"}, storage_problem(say, model.storage_news)))
    return lines


def _news_card(say: Words, news: list[Html], asides: list[Html]) -> list[Html]:
    """Draw what `browser/news.py` may lift out of the dock. Only then is its button seen."""
    if not (news or asides):
        return []
    put_away = icon_button(close_news(), "close", say("Close"), {"id": "close-news"})
    return [h("div", {"id": "news", "data-passing": bool(news)}, *news, *asides, put_away)]


def _news(model: Model, say: Words) -> list[Html]:
    lines = []
    if model.notice is CLEARED:
        back = button(undo_note(), {"id": "notes-back", "class": "link"}, say("Bring them back"))
        lines.append(h("p", {"class": "note"}, CLEARED.words(say), " ", back))
    # A new best is told with the result.
    elif model.notice and model.notice is not NEW_BEST:
        tone = "warning" if model.notice.warning else "note"
        lines.append(
            h(
                "p",
                {"class": tone},
                *sentence(model.look, model.notice.words(say), model.game.rules.pegs),
            )
        )
    elif model.reading:
        clue = clue_in_words(say, model.game.turns[model.reading - 1].clue)
        lines.append(line(say("Row {n}: {clue}", n=model.reading, clue=clue)))
    return [*lines, _legend(model, say, model.reading)] if model.reading else lines


def _legend(model: Model, say: Words, number: int) -> Html:
    """Say what each kind of sign on a row means. Only a revealed code has more than the clue's."""
    (row, clue), code = model.game.turns[number - 1], referee(model).revealed(model)
    earned = (
        verdicts(code, row) if code else ["exact"] * clue.exact + ["misplaced"] * clue.misplaced
    )
    kinds: tuple[Earning, ...] = ("exact", "misplaced", "surplus", "absent")
    keys = [h("span", {"data-earned": k}, verdict_name(say, k)) for k in kinds if k in earned]
    return h("p", {"class": "earned", "aria-hidden": "true"}, *keys)


def announcer(model: Model, look: Look) -> Html:
    """Say what the last input did, for a player who cannot see it happen."""
    attributes = {
        "id": "announcer",
        "class": "unseen",
        "aria-live": "polite",
        "aria-atomic": "true",
    }
    return h("div", attributes, _announcement(model, look.say, model.event) if model.event else "")


def _announcement(model: Model, say: Words, event: Event) -> str:
    game, draft = model.game, model.table.draft
    match event.what:
        case Happening.PLACED | Happening.REMOVED:
            return slot_label(say, event.slot + 1, draft.row[event.slot])
        case Happening.COPIED_ROW | Happening.REDRAFTED:
            return say("Current row: {row}", row=row_in_words(say, draft.row))
        case Happening.NOTHING_TO_UNDO:
            return say("Nothing to undo.")
        case Happening.NOTED:
            return event.words(say) if event.words else ""
        case Happening.STARTED:
            return say("New game")
        case Happening.VALIDATED | Happening.RESIGNED:
            if code := model.record.revealed:
                return say("The code: {row}", row=row_in_words(say, code))
            left = say.plural("{n} row left.", "{n} rows left.", game.rows_left)
            if model.table.carried:
                left += " " + say("Current row: {row}", row=row_in_words(say, draft.row))
            # A clue that the message line is putting into words is not said twice.
            if model.reading or not game.turns:
                return left
            return f"{row_summary(say, len(game.turns), game.turns[-1])} {left}"
