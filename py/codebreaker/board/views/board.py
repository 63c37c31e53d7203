"""The board: the hidden code and the rows. Parts are cached, since a tap changes so little."""

from functools import lru_cache

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Happening, Lit, Model
from codebreaker.app.registry import companions, referee
from codebreaker.board.drafting import copy_peg, copy_row, tap_slot
from codebreaker.board.playing import read_clue
from codebreaker.board.views.parts import button, icon, peg_face, still_peg, tray, with_mark
from codebreaker.rules import Row, Rules, Status, Turn
from codebreaker.rules.scoring import Verdict, verdicts
from codebreaker.saves.records import Draft
from codebreaker.words import Words
from codebreaker.words.game import (
    clue_in_words,
    colour_name,
    row_in_words,
    rows_left_caption,
    verdict_name,
)


def board(model: Model, look: Look) -> Html:
    """Draw the board being played."""
    game, revealed = model.game, referee(model).revealed(model)
    status, arrived = game.status, model.happened(Happening.VALIDATED)
    rows = [*_played_rows(look, game.turns, revealed, model.reading, arrived, lit_rows(model))]
    if status is Status.PLAYING:
        rows.append(_current_row(look, len(rows) + 1, model.table.draft))
    rows += _future_rows(len(rows) + 1, game.rules)
    attributes = {
        "id": "board",
        "class": "board",
        "aria-label": look.say("Board"),
        "data-board": True,
        "data-status": status.value,
        "data-level": model.record.board,
        "data-mode": model.record.mode.name,
        "data-pegs": game.rules.pegs,
        "data-ending": status is not Status.PLAYING
        and model.happened(Happening.VALIDATED, Happening.RESIGNED),
    }
    listed = h("ol", {"id": "rows", "class": "rows"}, *rows)
    return h(
        "section", attributes, _code_row(look, game.rules.pegs, game.rows_left, revealed), listed
    )


def lit_rows(model: Model) -> Lit:
    """Return the rows that the message line speaks of."""
    if model.notice and model.notice.lit:
        return model.notice.lit
    spoken_of = [one.lit(model) for one in companions(model)]
    return next(filter(None, spoken_of), ()) or referee(model).lit(model)


@lru_cache(maxsize=2)
def _code_row(look: Look, pegs: int, rows_left: int, revealed: Row | None) -> Html:
    say = look.say
    if revealed is None:
        hidden = h("span", {"class": "slot"}, h("span", {"class": "cover"}, "?"))
        code = h(
            "div",
            {"class": "slots", "role": "img", "aria-label": say("The hidden code")},
            *[hidden] * pegs,
        )
        caption = rows_left_caption(say, rows_left)
        side = h("p", {"class": "side"}, h("b", {}, str(rows_left)), " ", h("span", {}, caption))
    else:
        label = say("The code: {row}", row=row_in_words(say, revealed))
        code = h(
            "div",
            {"class": "slots", "role": "img", "aria-label": label, "data-secret": True},
            *[still_peg(look, peg) for peg in revealed],
        )
        side = h("p", {"class": "side", "aria-hidden": "true"}, say("the code"))
    return h("div", {"id": "code", "class": "row code"}, h("span"), code, side)


def row_summary(say: Words, number: int, turn: Turn) -> str:
    """Put a played row and its clue into words."""
    row, clue = row_in_words(say, turn.row), clue_in_words(say, turn.clue)
    return say("Row {n}: {row}. {clue}", n=number, row=row, clue=clue)


def slot_label(say: Words, slot: int, peg: int | None) -> str:
    """Name a slot, counted from 1, by what it holds."""
    return say("Slot {n}: {colour}", n=slot, colour=colour_name(say, peg))


@lru_cache(maxsize=2)
def _played_rows(
    look: Look,
    turns: tuple[Turn, ...],
    revealed: Row | None,
    reading: int | None,
    arrived: bool,
    lit: Lit,
) -> tuple[Html, ...]:
    rows = []
    for number, turn in enumerate(turns, 1):
        age = None if number < len(turns) else "new" if arrived else "last"
        earned = None
        if number == reading:
            # Which peg earned what would give the code away during play.
            earned = tuple(verdicts(revealed, turn.row)) if revealed else ()
        rows.append(played_row(look, number, turn, age, earned, dict(lit).get(number)))
    return tuple(rows)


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
        button(copy_row(number), copy, h("span", {}, str(number)), icon("copy")),
        h("div", {"id": f"slots-{number}", "class": "slots"}, *slots),
        button(read_clue(number), clue, tray(turn.clue, len(turn.row))),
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
    return button(copy_peg(row, slot), attributes, peg_face(look, peg))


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
    return button(tap_slot(slot), attributes, peg_face(look, peg))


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
