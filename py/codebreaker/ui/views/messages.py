"""The message line, and what only a screen reader is told."""

from codebreaker.rules import Game
from codebreaker.rules.scoring import Verdict, verdicts
from codebreaker.saves.shelf import Problem
from codebreaker.ui.coaching import aids_apply
from codebreaker.ui.html import Html, h
from codebreaker.ui.model import Model, Note
from codebreaker.ui.tips import FIRST_CLUE
from codebreaker.ui.views.board import row_summary, slot_label
from codebreaker.ui.views.parts import Look, button
from codebreaker.words import Words
from codebreaker.words.game import (
    clue_in_words,
    game_title,
    repeats_rule,
    result,
    row_in_words,
    standing,
    verdict_name,
)
from codebreaker.words.notes import fixed_notes, imported

_REFUSALS = (
    "empty-row",
    "last-row",
    "code-incomplete",
    "code-repeats",
    "link-damaged",
    "link-newer",
    "link-unknown",
)


def message_line(model: Model, look: Look) -> Html:
    """Draw the line above the palette: the result, a notice, and a note or the level's rule."""
    say, table, hint = look.say, model.table, model.coaching.hint
    note = None if model.dialog else model.note
    lines = []
    if not table.playing:
        lines.append(h("strong", {"id": "result", "tabindex": -1}, result(say, table.record)))
        if not note or note.kind.startswith(("tip-", "new-best")):
            lines.append(h("p", {"id": "best"}, standing(say, table.record, table.best)))
        if model.table_name == "history" and table.record.mode == "level":
            lines.insert(0, h("p", {}, game_title(say, table.record)))
    if model.unsaved:
        lines.append(_unsaved(say, model.unsaved))
    if model.notice and model.notice.kind != model.unsaved:
        lines.append(h("p", {"class": "warning"}, note_text(model, say, model.notice)))
    if note:
        tone = "warning" if note.kind in _REFUSALS else "note"
        lines.append(h("p", {"class": tone}, note_text(model, say, note)))
        if note.kind in ("clue", FIRST_CLUE):
            lines.append(_legend(model, say, note.number))
    elif table.playing and hint and hint.shown:
        from codebreaker.ui.views.hints import hint_lines

        lines += hint_lines(model, look, hint)
    elif table.playing and not model.notice:
        if (
            isinstance(model.game, Game)
            and not model.game.turns
            and FIRST_CLUE not in model.settings.seen
        ):
            welcome = say("Find the hidden code: tap colours to fill the row, then validate it.")
            lines.append(h("p", {"id": "welcome", "class": "note"}, welcome))
        lines.append(h("p", {"id": "rule"}, repeats_rule(say, model.game.rules)))
    if table.record.mode != "level" and not (hint and hint.shown and table.playing):
        from codebreaker.ui.modes import mode_named

        lines += mode_named(table.record.mode).lines(model, look)
    if aids_apply(model):
        from codebreaker.ui.views.hints import aid_lines

        lines += aid_lines(model, say)
    # A status is read out whole at each change, unless it is told not to be.
    live = {"role": "status", "aria-live": "polite", "aria-atomic": "false"}
    return h("div", {"id": "message", **live, "data-message": True}, *lines)


def _unsaved(say: Words, why: str) -> Html:
    remedy = button("open", "make-room", {"class": "link"}, say("Make room"))
    text = fixed_notes(say)[why]
    parts: list[Html | str] = [text, " ", remedy] if why == Problem.FULL else [text]
    return h("p", {"id": "unsaved", "class": "warning"}, *parts)


def note_text(model: Model, say: Words, note: Note) -> str:
    """Put a note into words."""
    if note.kind in ("clue", FIRST_CLUE):
        clue = clue_in_words(say, model.game.turns[note.number - 1].clue)
        if note.kind == FIRST_CLUE and any(model.game.turns[note.number - 1].clue):
            return say("{clue} The clue never says which.", clue=clue)
        return say("Row {n}: {clue}", n=note.number, clue=clue)
    if note.kind == "imported-partly":
        kept = say("A game under way in the file was left out, to keep the one under way here.")
        return f"{imported(say, note.number)} {kept}"
    return imported(say, note.number) if note.kind == "imported" else fixed_notes(say)[note.kind]


def _legend(model: Model, say: Words, row: int) -> Html:
    """Say what each kind of mark on a row means. Only an ended game has more than the clue's."""
    earned = verdicts(model.game.code, model.game.turns[row - 1].row)
    kinds: tuple[Verdict, ...] = ("exact", "misplaced", "surplus", "absent")
    keys = [
        h("span", {"data-earned": kind}, verdict_name(say, kind))
        for kind in (kinds[:2] if model.table.playing else kinds)
        if kind in earned
    ]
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


def _announcement(model: Model, say: Words, event: Note) -> str:
    game, draft = model.game, model.table.draft
    if event.kind in ("placed", "removed"):
        return slot_label(say, event.number + 1, draft.row[event.number])
    if event.kind == "redrafted":
        return say("Current row: {row}", row=row_in_words(say, draft.row))
    if event.kind == "started":
        return say("New game")
    if event.kind not in ("validated", "resigned"):
        return note_text(model, say, event)
    if not model.table.playing:
        return say("The code: {row}", row=row_in_words(say, game.code))
    left = say.plural("{n} row left.", "{n} rows left.", game.rows_left)
    if model.note and model.note.kind == FIRST_CLUE:
        return left
    return f"{row_summary(say, len(game.turns), game.turns[-1])} {left}"
