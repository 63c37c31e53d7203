"""Why a peg must, or cannot, be in a slot."""

from codebreaker.coach.walks.knowledge import first_copies, places_of
from codebreaker.coach.walks.places import room_for
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.words import Words
from codebreaker.words.facts import numbered
from codebreaker.words.rich import peg, pegs, whole_row
from codebreaker.words.walks.conclusions import (
    by_slot,
    colours_in,
    copies_in_words,
    placed_pegs,
    slots_of,
)


def elimination(say: Words, reason: Reason) -> str:
    """Say that a peg has no other slot, or a slot no other peg."""
    here = reason.shows.here
    blanks = {"peg": peg(colours_in(here)[0]), "slots": slots_of(say, here)}
    if reason.kind == "last-colour":
        return say("Only {peg} is left for slot {slots}.", **blanks)
    return say.plural(
        "Only slot {slots} is left for {peg}.",
        "Only slots {slots} are left for {peg}.",
        here.bit_count(),
        **blanks,
    )


def place_premise(say: Words, step: WalkStep, reason: Reason) -> str:
    """Say what a must about places counts."""
    match reason.kind:
        case "no-slot":
            lacks = reason.shows.lacks
            return say("No slot is left for {pegs}.", pegs=copies_in_words(say, lacks & -lacks))
        case "exact-full":
            return _needs_no_more(say, reason)
        case "exact-needs-all":
            return _needs_all(say, step, reason)
        case "misplaced-full":
            return _misplaced(say, reason)
        case "few-ways":
            return _few_ways(say, reason)
    (first, second), (more, fewer) = reason.rows, reason.numbers
    blanks = {"first": first + 1, "second": second + 1, "more": more, "fewer": fewer}
    if reason.kind == "exact-contained":
        return say(
            "Row {first} needs {more} of {pegs} in place. Row {second} has those in the same "
            "slots, and needs only {fewer}.",
            pegs=placed_pegs(reason.cited),
            **blanks,
        )
    needs = say(
        "Row {first} still needs {more} in place, and row {second} needs {fewer}.", **blanks
    )
    return (
        needs + " " + say("Only {pegs} can make that difference.", pegs=placed_pegs(reason.cited))
    )


def _needs_no_more(say: Words, reason: Reason) -> str:
    rows = numbered(say, reason.rows)
    if not reason.cited:
        return say.plural(
            "Row {rows} has no peg in place.",
            "Rows {rows} have no peg in place.",
            len(reason.rows),
            rows=rows,
        )
    if len(reason.rows) > 1:
        return say("Rows {rows} need no more pegs in place.", rows=rows)
    return say.plural(
        "Row {row} has just {n} in place, and that is {pegs}.",
        "Row {row} has just {n} in place, and those are {pegs}.",
        reason.cited.bit_count(),
        row=rows,
        pegs=placed_pegs(reason.cited),
    )


def _needs_all(say: Words, step: WalkStep, reason: Reason) -> str:
    (row,), (need,) = reason.rows, reason.numbers
    turn = step.board.turns[row]
    if turn.clue.exact == places_of(turn.row).bit_count():
        return say("Every peg of row {row} is in place.", row=row + 1)
    colours: list[int] = []
    for colour, _ in by_slot(reason.cited):
        if colours.count(colour) < room_for(step.board, step.before, first_copies(colour)):
            colours.append(colour)
    blanks = {"row": row + 1, "need": need, "pegs": pegs(colours)}
    if need < turn.clue.exact:
        return say("Row {row} needs {need} more in place, which can only be {pegs}.", **blanks)
    return say("Row {row} has {need} in place, which can only be {pegs}.", **blanks)


def _misplaced(say: Words, reason: Reason) -> str:
    row = reason.rows[0] + 1
    if not reason.cited:
        return say("Row {row} has no misplaced peg: whatever scores is in place.", row=row)
    return say.plural(
        "Row {row} has just {n} misplaced peg, {pegs}: whatever else scores is in place.",
        "Row {row} has just {n} misplaced pegs, {pegs}: whatever else scores is in place.",
        reason.cited.bit_count(),
        row=row,
        pegs=pegs(colours_in(reason.cited)),
    )


def _few_ways(say: Words, reason: Reason) -> str:
    *others, last = [whole_row(tuple(c for c, _ in by_slot(way))) for way in reason.numbers]
    return say.plural(
        "Slots {slots} can hold {ways}; or {last}. Only one way fits row {rows}.",
        "Slots {slots} can hold {ways}; or {last}. Only one way fits rows {rows}.",
        len(reason.rows),
        slots=slots_of(say, reason.shows.here),
        ways="; ".join(others),
        last=last,
        rows=numbered(say, reason.rows),
    )
