"""Why a peg must, or cannot, be in a slot."""

from functools import reduce

from codebreaker.coach.walks.knowledge import first_copies, places_of
from codebreaker.coach.walks.places import room_for
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.rules import Turn
from codebreaker.words import Words
from codebreaker.words.facts import numbered
from codebreaker.words.rich import peg, pegs, whole_row
from codebreaker.words.walks.conclusions import (
    by_slot,
    colours_in,
    copies_in_words,
    next_copies,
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
            homeless = copies_in_words(say, next_copies(reason.shows.lacks))
            return say("No slot is left for {pegs}.", pegs=homeless)
        case "no-room" | "no-peg":
            return _lack_of_room(say, step, reason)
        case "exact-full":
            return _needs_no_more(say, reason)
        case "exact-needs-all":
            return _needs_all(say, step, reason)
        case "misplaced-full" if reason.shows.lacks:
            others = copies_in_words(say, next_copies(reason.shows.lacks))
            return _misplaced(say, reason) + " " + say("But {pegs} cannot be.", pegs=others)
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


def in_place_among(say: Words, turn: Turn, row: int, need: int, places: int) -> str:
    """Say how many of these pegs of a row are in place."""
    blanks = {"row": row + 1, "pegs": placed_pegs(places)}
    if need < turn.clue.exact:
        return say.plural(
            "Row {row} needs {n} more in place, among {pegs}.",
            "Row {row} needs {n} more in place, among {pegs}.",
            need,
            **blanks,
        )
    return say.plural(
        "Row {row} has {n} peg in place, among {pegs}.",
        "Row {row} has {n} pegs in place, among {pegs}.",
        need,
        **blanks,
    )


def _lack_of_room(say: Words, step: WalkStep, reason: Reason) -> str:
    (row,), (need, stranded) = reason.rows, reason.numbers
    ((colour, slot),) = by_slot(reason.shows.here | reason.shows.not_here)
    if reason.kind == "no-room" and stranded == colour and reason.shows.here:
        result = say("it has nowhere else to go")
    elif reason.kind == "no-room":
        result = say("there is no room for {peg}", peg=peg(stranded))
    else:
        result = say("nothing is left for slot {slot}", slot=stranded + 1)
    blanks = {"peg": peg(colour), "slot": slot + 1, "result": result}
    if reason.shows.here:
        otherwise = say("If {peg} in slot {slot} is the one left out, {result}.", **blanks)
    else:
        otherwise = say("If it is {peg} in slot {slot}, {result}.", **blanks)
    return f"{in_place_among(say, step.board.turns[row], row, need, reason.cited)} {otherwise}"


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
        "Row {row} has just {n} peg in place: {pegs}.",
        "Row {row} has just {n} pegs in place: {pegs}.",
        reason.cited.bit_count(),
        row=rows,
        pegs=placed_pegs(reason.cited),
    )


def _needs_all(say: Words, step: WalkStep, reason: Reason) -> str:
    (row,), (need,) = reason.rows, reason.numbers
    turn = step.board.turns[row]
    if turn.clue.exact == places_of(turn.row).bit_count():
        return say("All the pegs of row {row} are in place.", row=row + 1)
    colours: list[int] = []
    for colour, _ in by_slot(reason.cited):
        if colours.count(colour) < room_for(step.board, step.before, first_copies(colour)):
            colours.append(colour)
    blanks = {"row": row + 1, "pegs": pegs(colours)}
    if need < turn.clue.exact:
        return say.plural(
            "Row {row} needs {n} more in place, which can only be {pegs}.",
            "Row {row} needs {n} more in place, which can only be {pegs}.",
            need,
            **blanks,
        )
    return say.plural(
        "Row {row} has {n} peg in place, which can only be {pegs}.",
        "Row {row} has {n} pegs in place, which can only be {pegs}.",
        need,
        **blanks,
    )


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
        ways=reduce(lambda one, other: say("{one}; {other}", one=one, other=other), others),
        last=last,
        rows=numbered(say, reason.rows),
    )
