"""Played rows. They know nothing of the model, so that any feature can draw a board of its own."""

from functools import lru_cache
from typing import NamedTuple

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Lit
from codebreaker.app.overlay import Overlay, Sign
from codebreaker.board.overlays import Taps
from codebreaker.board.views.parts import button, icon, tray
from codebreaker.board.views.signs import BoardSigns, PegSigns, part, signed_peg
from codebreaker.rules import Turn
from codebreaker.rules.scoring import Earning
from codebreaker.rules.tallies import Stage, Tally
from codebreaker.rules.verdicts import Verdict
from codebreaker.words import Words
from codebreaker.words.game import clue_in_words, colour_name, row_in_words, verdict_name
from codebreaker.words.verdicts import verdict_word


class Showing(NamedTuple):
    """What is shown on the played rows, beside their pegs and clues."""

    overlay: Overlay = Overlay()
    notes: tuple[Sign, ...] = ()
    lit: Lit = ()
    # The row whose clue is being put into words, and what its pegs earned, if that may be shown.
    reading: int | None = None
    earned: tuple[Earning, ...] = ()
    # Whether the last row has only just been played.
    arrived: bool = False
    # For each row but the first.
    verdicts: tuple[Verdict, ...] = ()


class RowTally(NamedTuple):
    """One row's share of some `Tallies`."""

    tally: Tally
    stage: Stage
    agrees: bool | None
    is_probe: bool


class RowState(NamedTuple):
    """One row's share of a `Showing`."""

    signs: tuple[PegSigns, ...] = ()
    tally: RowTally | None = None
    lit: tuple[int, ...] | None = None
    earned: tuple[Earning, ...] | None = None
    last: bool = False
    arrived: bool = False
    verdict: Verdict | None = None


def row_summary(say: Words, number: int, turn: Turn) -> str:
    """Put a played row and its clue into words."""
    row, clue = row_in_words(say, turn.row), clue_in_words(say, turn.clue)
    return say("Row {n}: {row}. {clue}", n=number, row=row, clue=clue)


def tally_name(say: Words, tally: Tally, stage: Stage) -> str:
    """Put a tally into few words."""
    if stage == "colours":
        return say("Colours: has {has}, needs {needs}.", has=tally.has, needs=tally.needs)
    return say("Places: has {has}, needs {needs}.", has=tally.has, needs=tally.needs)


def slot_label(say: Words, slot: int, peg: int | None) -> str:
    """Name a slot, counted from 1, by what it holds."""
    return say("Slot {n}: {colour}", n=slot, colour=colour_name(say, peg))


@lru_cache(maxsize=4)
def played_rows(
    look: Look, turns: tuple[Turn, ...], taps: Taps, showing: Showing, scope: str = ""
) -> tuple[Html, ...]:
    """Draw the items of a list of rows. With a `scope` for ids, they match no stable selector."""
    overlay, rows = showing.overlay, []
    signs = _signs(turns, overlay._replace(tallies=None), showing.notes)
    lit, tallies, verdicts = dict(showing.lit), {}, dict(enumerate(showing.verdicts, 2))
    if shown := overlay.tallies:
        for number, (tally, turn) in enumerate(zip(shown.rows, turns, strict=False), 1):
            tallies[number] = RowTally(tally, shown.stage, shown.agrees_with(turn), shown.is_probe)
    for number, turn in enumerate(turns, 1):
        last = number == len(turns)
        earned = showing.earned if number == showing.reading else None
        arrived = last and showing.arrived
        state = RowState(
            signs[number - 1],
            tallies.get(number),
            lit.get(number),
            earned,
            last,
            arrived,
            verdicts.get(number),
        )
        rows.append(played_row(look, number, turn, taps, state, scope))
    return tuple(rows)


@lru_cache(maxsize=2)
def _signs(
    turns: tuple[Turn, ...], overlay: Overlay, notes: tuple[Sign, ...]
) -> list[tuple[PegSigns, ...]]:
    signs = BoardSigns(overlay, notes)
    return [
        tuple(signs.on_peg(peg, row, slot) for slot, peg in enumerate(turn.row, 1))
        for row, turn in enumerate(turns, 1)
    ]


@lru_cache(maxsize=48)
def played_row(
    look: Look, number: int, turn: Turn, taps: Taps, state: RowState, scope: str = ""
) -> Html:
    """Draw a played row. In the game only the last clue is a tab stop; arrows reach the rest."""
    slots = [
        _peg(
            look,
            (number, index + 1),
            peg,
            taps,
            state.signs[index] if state.signs else PegSigns(),
            state.earned[index] if state.earned else None,
            index + 1 in (state.lit or ()),
            bool(state.tally and index + 1 not in state.tally.tally.slots),
            scope,
        )
        for index, peg in enumerate(turn.row)
    ]
    attributes = {
        "id": f"{scope}row-{number}",
        "class": "row",
        **({} if scope else {"data-row": number, "data-state": "played"}),
        "data-verdict": state.verdict,
        "data-new": state.arrived,
        "data-read": state.earned is not None,
        "data-lit": "pegs" if state.lit else state.lit is not None,
    }
    pegs = h("div", {"id": f"{scope}slots-{number}", "class": "slots"}, *slots)
    clue = _clue(look.say, number, turn, taps, state.tally, state.last, scope)
    parts = [_number(look.say, number, taps, scope), pegs, clue]
    if state.verdict:
        word = verdict_word(look.say, state.verdict)
        sign = {"data-verdict-sign": state.verdict, "role": "img", "aria-label": word}
        parts.append(h("i", {**sign, "title": word}))
    return h("li", attributes, *parts)


@lru_cache(maxsize=32)
def row_number(number: int) -> Html:
    """Draw the number of a row that cannot be copied."""
    return h("span", {"class": "number", "aria-hidden": "true"}, str(number))


@lru_cache(maxsize=48)
def _number(say: Words, number: int, taps: Taps, scope: str) -> Html:
    if not taps.number:
        return row_number(number)
    attributes = {
        "id": f"{scope}cell-{number}-0",
        "class": "number",
        "tabindex": None if scope else -1,
        "aria-label": say("Copy row {n}", n=number),
    }
    return button(taps.number(number), attributes, h("span", {}, str(number)), icon("copy"))


@lru_cache(maxsize=256)
def _peg(
    look: Look,
    place: tuple[int, int],
    peg: int | None,
    taps: Taps,
    signs: PegSigns,
    earned: Earning | None,
    lit: bool,
    uncounted: bool,
    scope: str,
) -> Html:
    row, slot = place
    name = slot_label(look.say, slot, peg)
    if earned and peg:
        name = f"{name}, {verdict_name(look.say, earned)}"
    attributes = {
        "id": f"{scope}cell-{row}-{slot}",
        "data-slot": None if scope else slot,
        "tabindex": None if scope or signs.offered else -1,
        "data-earned": earned,
        "data-lit": lit,
        "data-uncounted": uncounted,
    }
    return signed_peg(look, peg, name, signs, taps.peg(row, slot) if taps.peg else None, attributes)


@lru_cache(maxsize=64)
def _clue(
    say: Words, number: int, turn: Turn, taps: Taps, shown: RowTally | None, last: bool, scope: str
) -> Html:
    name, inside = row_summary(say, number, turn), [tray(turn.clue, len(turn.row))]
    verdict = None
    if shown:
        # It ends as it is seen, for voice control.
        seen = f"{shown.tally.has}/{shown.tally.needs}"
        name = f"{name} {tally_name(say, shown.tally, shown.stage)} {seen}"
        verdict = None if shown.agrees is None else "yes" if shown.agrees else "no"
        style, count = count_face(shown.tally, is_probe=shown.is_probe)
        inside.append(h("span", {"class": style, "aria-hidden": "true"}, count))
    stable = {
        "tabindex": 0 if last else -1,
        "data-clue": True,
        "data-exact": turn.clue.exact,
        "data-misplaced": turn.clue.misplaced,
        "data-fits": verdict,
    }
    attributes = {
        "id": f"{scope}cell-{number}-{len(turn.row) + 1}",
        "class": "clue",
        "aria-label": name,
        "data-has": shown and shown.tally.has,
        "data-needs": shown and shown.tally.needs,
        **({} if scope else stable),
    }
    return part(taps.clue(number) if taps.clue else None, attributes, *inside)


def count_face(tally: Tally, *, is_probe: bool = False) -> tuple[str, str]:
    """Return a count's class and text. Its state is a sign as well as a colour."""
    count = f"{tally.has}/{tally.needs}"
    if is_probe:
        return "count", count
    if tally.met:
        return "count met", f"✓{count}"
    return ("count under", f"↑{count}") if tally.has < tally.needs else ("count over", f"↓{count}")
