"""The board: the hidden code and the rows. Parts are cached, since a tap changes so little."""

from functools import lru_cache

from codebreaker.rules import Game, Rules, Status, Turn
from codebreaker.rules.scoring import Verdict, verdicts
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.records import Draft
from codebreaker.ui.coaching import ruled_out_by
from codebreaker.ui.html import Html, h
from codebreaker.ui.model import Model, Note, Stage
from codebreaker.ui.views.parts import Look, button, icon, peg_face, still_peg, tray, with_mark
from codebreaker.words import Words
from codebreaker.words.game import (
    clue_in_words,
    peg_name,
    row_in_words,
    rows_left_caption,
    verdict_name,
)

# The rows that a hint cites, each with the slots that it speaks of, all counted from 1.
Lit = tuple[tuple[int, tuple[int, ...]], ...]


def board(model: Model, look: Look) -> Html:
    """Draw the board being played."""
    game, event = model.game, model.event or Note("")
    status, played = game.status, len(game.turns)
    read = model.note.number if model.note and model.note.kind in ("clue", "first-clue") else 0
    rows = [*_played_rows(look, game, read, event.kind == "validated", _lit(model))]
    if status is Status.PLAYING:
        rows.append(_current_row(look, played + 1, model.table.draft))
    rows += _future_rows(len(rows) + 1, game.rules)
    attributes = {
        "id": "board",
        "class": "board",
        "aria-label": look.say("Board"),
        "data-board": True,
        "data-status": status.value,
        "data-level": model.table.record.board,
        "data-mode": model.table.record.mode,
        "data-pegs": game.rules.pegs,
        "data-ending": status is not Status.PLAYING and event.kind in ("validated", "resigned"),
    }
    listed = h("ol", {"id": "rows", "class": "rows"}, *rows)
    return h("section", attributes, code_row(look, game), listed)


def _lit(model: Model) -> Lit:
    hint, game = model.coaching.hint, model.game
    if model.coaching.conflict:
        return tuple((row + 1, ()) for row in model.coaching.conflict)
    if model.table.record.given and not game.rows_left:
        culprit = ruled_out_by(game.rules, game.turns[:-1], game.turns[-1].row)
        return ((culprit, ()),) if culprit else ()
    if not hint or not hint.shown or hint.stage is Stage.ROW or not model.table.playing:
        return ()
    pegs = hint.step.pegs if hint.step and hint.stage is Stage.REASON else ()
    return tuple((row + 1, tuple(slot + 1 for at, slot in pegs if at == row)) for row in hint.rows)


@lru_cache(maxsize=2)
def code_row(look: Look, game: Game | Transcript) -> Html:
    """Draw the top of the board. The code is in no view until the game has ended."""
    say = look.say
    if game.status is Status.PLAYING or not all(game.code):
        hidden = h("span", {"class": "slot"}, h("span", {"class": "cover"}, "?"))
        code = h(
            "div",
            {"class": "slots", "role": "img", "aria-label": say("The hidden code")},
            *[hidden] * game.rules.pegs,
        )
        caption = rows_left_caption(say, game.rows_left)
        side = h(
            "p", {"class": "side"}, h("b", {}, str(game.rows_left)), " ", h("span", {}, caption)
        )
    else:
        label = say("The code: {row}", row=row_in_words(say, game.code))
        code = h(
            "div",
            {"class": "slots", "role": "img", "aria-label": label, "data-secret": True},
            *[still_peg(look, peg) for peg in game.code],
        )
        side = h("p", {"class": "side", "aria-hidden": "true"}, say("the code"))
    return h("div", {"id": "code", "class": "row code"}, h("span"), code, side)


def row_summary(say: Words, number: int, turn: Turn) -> str:
    """Put a played row and its clue into words."""
    row, clue = row_in_words(say, turn.row), clue_in_words(say, turn.clue)
    return say("Row {n}: {row}. {clue}", n=number, row=row, clue=clue)


def slot_label(say: Words, slot: int, peg: int | None) -> str:
    """Name a slot, counted from 1, by what it holds."""
    return say("Slot {n}: {colour}", n=slot, colour=peg_name(say, peg))


@lru_cache(maxsize=2)
def _played_rows(
    look: Look, game: Game | Transcript, read: int, arrived: bool, lit: Lit
) -> tuple[Html, ...]:
    ended, last = game.status is not Status.PLAYING, len(game.turns)
    return tuple(
        played_row(
            look,
            number,
            turn,
            "new" if number == last and arrived else "last" if number == last else None,
            # Which peg earned what would give the code away during play.
            (tuple(verdicts(game.code, turn.row)) if ended and all(game.code) else ())
            if number == read
            else None,
            dict(lit).get(number),
        )
        for number, turn in enumerate(game.turns, 1)
    )


@lru_cache(maxsize=32)
def played_row(
    look: Look,
    number: int,
    turn: Turn,
    age: str | None,
    read: tuple[Verdict, ...] | None,
    lit: tuple[int, ...] | None = None,
) -> Html:
    """Draw a played row. Only the last row's clue is a tab stop; arrows reach the rest."""
    say = look.say
    copy = {
        "id": f"cell-{number}-0",
        "class": "number",
        "tabindex": -1,
        "aria-label": say("Copy row {n}", n=number),
    }
    clue = {
        "id": f"cell-{number}-{len(turn.row) + 1}",
        "class": "clue",
        "tabindex": 0 if age else -1,
        "aria-label": row_summary(say, number, turn),
        "data-clue": True,
        "data-exact": turn.clue.exact,
        "data-misplaced": turn.clue.misplaced,
    }
    slots = [
        _played_slot(look, number, slot, peg, read[slot - 1] if read else None, slot in (lit or ()))
        for slot, peg in enumerate(turn.row, 1)
    ]
    return h(
        "li",
        {
            **_row(number, "played"),
            "data-new": age == "new",
            "data-read": read is not None,
            "data-lit": "pegs" if lit else lit is not None,
        },
        button("copy-row", number, copy, h("span", {}, str(number)), icon("copy")),
        h("div", {"id": f"slots-{number}", "class": "slots"}, *slots),
        button("clue", number, clue, tray(turn.clue, len(turn.row))),
    )


def _played_slot(
    look: Look, row: int, slot: int, peg: int | None, earned: Verdict | None, lit: bool
) -> Html:
    label = with_mark(look, peg, slot_label(look.say, slot, peg))
    attributes = {
        **_slot(row, slot, peg),
        "tabindex": -1,
        "aria-label": f"{label}, {verdict_name(look.say, earned)}" if earned and peg else label,
        "data-earned": earned,
        "data-lit": lit,
    }
    return button("copy-peg", f"{row} {slot}", attributes, peg_face(look, peg))


def _current_row(look: Look, number: int, draft: Draft) -> Html:
    slots = [
        _draft_slot(look, number, index + 1, peg, index == draft.selected)
        for index, peg in enumerate(draft.row)
    ]
    group = {
        "id": f"slots-{number}",
        "class": "slots",
        "role": "group",
        "aria-label": look.say("Row {n}, the current row", n=number),
    }
    return h("li", _row(number, "current"), _number(number), h("div", group, *slots))


@lru_cache(maxsize=256)
def _draft_slot(look: Look, row: int, slot: int, peg: int | None, chosen: bool) -> Html:
    attributes = {
        **_slot(row, slot, peg),
        "aria-label": with_mark(look, peg, slot_label(look.say, slot, peg)),
        "aria-current": "true" if chosen else None,
        "data-selected": chosen,
    }
    return button("slot", slot, attributes, peg_face(look, peg))


@lru_cache(maxsize=2)
def _future_rows(first: int, rules: Rules) -> tuple[Html, ...]:
    dots = h("div", {"class": "slots dots"})
    return tuple(
        h("li", {**_row(number, "future"), "aria-hidden": "true"}, _number(number), dots)
        for number in range(first, rules.rows + 1)
    )


@lru_cache(maxsize=32)
def _number(number: int) -> Html:
    return h("span", {"class": "number", "aria-hidden": "true"}, str(number))


def _row(number: int, state: str) -> dict[str, str | int]:
    return {"id": f"row-{number}", "class": "row", "data-row": number, "data-state": state}


def _slot(row: int, slot: int, peg: int | None) -> dict[str, str | int | None]:
    return {"id": f"cell-{row}-{slot}", "class": "slot", "data-slot": slot, "data-colour": peg}
