"""The board: the hidden code and the rows. Parts are cached, since a tap changes so little."""

from functools import lru_cache

from codebreaker.app.bookkeeping import signs_of
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Happening, Lit, Model
from codebreaker.app.registry import companions, referee
from codebreaker.board.drafting import tap_or_swap, tap_slot
from codebreaker.board.overlays import overlay_of, taps_of
from codebreaker.board.views.parts import button, peg_face, still_peg, with_mark
from codebreaker.board.views.played import Showing, played_rows, row_number, slot_label
from codebreaker.board.views.shield import covers
from codebreaker.rules import Row, Rules, Status
from codebreaker.rules.scoring import Earning, verdicts
from codebreaker.saves.records import Draft
from codebreaker.saves.verdicts import is_flawless, kept_credit
from codebreaker.words.game import row_in_words, rows_left_caption


def board(model: Model, look: Look) -> Html:
    """Draw the board being played."""
    game, revealed = model.game, referee(model).revealed(model)
    status, overlay = game.status, overlay_of(model)
    # Once the game has ended, the pegs show what they earned instead.
    notebook = model.table.notebook if status is Status.PLAYING else ()
    lit, tallies, credit = lit_rows(model), overlay.tallies, kept_credit(model.table)
    showing = Showing(
        overlay,
        signs_of(notebook),
        lit=lit,
        reading=model.reading,
        earned=_earned(model, revealed),
        arrived=model.happened(Happening.VALIDATED),
        verdicts=credit.verdicts if credit else (),
    )
    rows = [*played_rows(look, game.turns, taps_of(model, overlay), showing)]
    if status is Status.PLAYING:
        number, swaps = len(rows) + 1, bool(tallies and tallies.stage == "places")
        rows.append(_current_row(look, number, model.table.draft, dict(lit).get(number, ()), swaps))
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
        **referee(model).board_attributes(model),
        "data-flawless": is_flawless(model.record, credit),
        "data-tally": tallies and tallies.stage,
        "data-fitting": bool(tallies and tallies.fits),
        "data-building": overlay.building,
        "data-ending": status is not Status.PLAYING
        and model.happened(Happening.VALIDATED, Happening.RESIGNED),
    }
    listed = h("ol", {"id": "rows", "class": "rows"}, *rows)
    code = (
        _revealed(look, revealed) if revealed else covers(look, game.rules, notebook, overlay.signs)
    )
    return h(
        "section", attributes, _code_row(look, code, None if revealed else game.rows_left), listed
    )


def _earned(model: Model, revealed: Row | None) -> tuple[Earning, ...]:
    # Which peg earned what would give the code away during play.
    if not (revealed and model.reading):
        return ()
    return tuple(verdicts(revealed, model.game.turns[model.reading - 1].row))


def lit_rows(model: Model) -> Lit:
    """Return the rows that the message line speaks of."""
    if model.notice and model.notice.lit:
        return model.notice.lit
    spoken_of = [one.lit(model) for one in companions(model)]
    return next(filter(None, spoken_of), ()) or referee(model).lit(model)


@lru_cache(maxsize=2)
def _code_row(look: Look, code: Html, rows_left: int | None) -> Html:
    if rows_left is None:
        side = h("p", {"class": "side", "aria-hidden": "true"}, look.say("the code"))
    else:
        caption = rows_left_caption(look.say, rows_left)
        side = h("p", {"class": "side"}, h("b", {}, str(rows_left)), " ", h("span", {}, caption))
    return h("div", {"id": "code", "class": "row code"}, h("span"), code, side)


@lru_cache(maxsize=2)
def _revealed(look: Look, code: Row) -> Html:
    label = look.say("The code: {row}", row=row_in_words(look.say, code))
    attributes = {"class": "slots", "role": "img", "aria-label": label, "data-secret": True}
    return h("div", attributes, *[still_peg(look, peg) for peg in code])


def _current_row(look: Look, number: int, draft: Draft, lit: tuple[int, ...], swaps: bool) -> Html:
    slots = [
        _draft_slot(look, number, index + 1, peg, index == draft.selected, index + 1 in lit, swaps)
        for index, peg in enumerate(draft.row)
    ]
    group = {
        "id": f"slots-{number}",
        "class": "slots",
        "role": "group",
        "aria-label": look.say("Row {n}, the current row", n=number),
    }
    return h("li", _row(number, "current"), row_number(number), h("div", group, *slots))


@lru_cache(maxsize=256)
def _draft_slot(
    look: Look,
    row: int,
    slot: int,
    peg: int | None,
    chosen: bool,
    lit: bool,
    swaps: bool,
) -> Html:
    attributes = {
        **_slot(row, slot, peg),
        "aria-label": with_mark(look, peg, slot_label(look.say, slot, peg)),
        "aria-current": "true" if chosen else None,
        "data-selected": chosen,
        "data-lit": lit,
    }
    return button(tap_or_swap(slot) if swaps else tap_slot(slot), attributes, peg_face(look, peg))


@lru_cache(maxsize=2)
def _future_rows(first: int, rules: Rules) -> tuple[Html, ...]:
    dots = h("div", {"class": "slots dots"})
    return tuple(
        h("li", {**_row(number, "future"), "aria-hidden": "true"}, row_number(number), dots)
        for number in range(first, rules.rows + 1)
    )


def _row(number: int, state: str) -> dict[str, str | int]:
    return {"id": f"row-{number}", "class": "row", "data-row": number, "data-state": state}


def _slot(row: int, slot: int, peg: int | None) -> dict[str, str | int | None]:
    return {"id": f"cell-{row}-{slot}", "class": "slot", "data-slot": slot, "data-colour": peg}
