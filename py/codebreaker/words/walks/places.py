"""Why a peg must, or cannot, be in a slot."""

from functools import reduce

from codebreaker.coach.walks.knowledge import Knowledge, first_copies, places_of
from codebreaker.coach.walks.places import room_for
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.rules import Turn
from codebreaker.words import Words
from codebreaker.words.facts import numbered
from codebreaker.words.rich import peg, pegs, whole_row
from codebreaker.words.walks.conclusions import (
    any_colour,
    by_slot,
    colours_in,
    copies_in_words,
    either,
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
            return _needs_no_more(say, step, reason)
        case "exact-needs-all":
            return _needs_all(say, step, reason)
        case "misplaced-full" if reason.shows.lacks:
            others = copies_in_words(say, next_copies(reason.shows.lacks))
            return _misplaced(say, reason) + " " + say("But {pegs} cannot be.", pegs=others)
        case "misplaced-full":
            return _misplaced(say, reason)
        case "few-ways":
            return _few_ways(say, reason)
    return _two_rows(say, step, reason)


def _two_rows(say: Words, step: WalkStep, reason: Reason) -> str:
    (first, second), (more, fewer) = reason.rows, reason.numbers
    ours, theirs = (step.board.turns[row] for row in reason.rows)
    blanks: dict[str, object] = {"first": first + 1, "second": second + 1}
    if reason.kind == "exact-contained":
        among = in_place_among(say, step.before, ours, first, reason.cited)
        enough = say("That already gives row {second} enough in place.", **blanks)
        return f"{among} {enough}"
    if placed := (places_of(ours.row) ^ places_of(theirs.row)) & step.before.here:
        gap = say.plural(
            "Not counting {have}, row {first} has {n} more peg in place than row {second}.",
            "Not counting {have}, row {first} has {n} more pegs in place than row {second}.",
            more - fewer,
            have=placed_pegs(placed),
            **blanks,
        )
    else:
        gap = say.plural(
            "Row {first} has {n} more peg in place than row {second}.",
            "Row {first} has {n} more pegs in place than row {second}.",
            more - fewer,
            **blanks,
        )
    blanks["pegs"] = placed_pegs(reason.cited)
    own = say("Only {pegs} could count for row {first} and not for row {second}.", **blanks)
    return f"{gap} {own}"


def in_place_among(say: Words, known: Knowledge, turn: Turn, row: int, places: int) -> str:
    """Say how many pegs of a row are in place: those that are known, and some of these."""
    placed = places_of(turn.row) & known.here
    need = turn.clue.exact - placed.bit_count()
    blanks: dict[str, object] = {"row": row + 1, "exact": turn.clue.exact}
    is_one_colour = len(set(colours_in(places))) == 1
    if is_one_colour and need > 1:
        where = {"peg": peg(colours_in(places)[0]), "slots": slots_of(say, places)}
        some = say("{peg} in {need} of slots {slots}", need=need, **where)
    elif is_one_colour:
        slots = either(say, (str(slot + 1) for _, slot in by_slot(places)))
        some = say("{peg} in slot {slots}", peg=peg(colours_in(places)[0]), slots=slots)
    elif need == 1:
        some = any_colour(say, (colour for colour, _ in by_slot(places)))
    else:
        some = say("{need} of {pegs}", need=need, pegs=placed_pegs(places))
    if placed:
        blanks["have"] = placed_pegs(placed)
        return say("Row {row} has {exact} in place: {have}, plus {some}.", some=some, **blanks)
    if need == 1 or is_one_colour:
        return say.plural(
            "Row {row} has {n} in place: {some}.",
            "Row {row} has {n} in place: {some}.",
            need,
            some=some,
            **blanks,
        )
    blanks["pegs"] = placed_pegs(places)
    return say("Row {row} has {exact} in place, among {pegs}.", **blanks)


def _lack_of_room(say: Words, step: WalkStep, reason: Reason) -> str:
    (row,), (_, stranded) = reason.rows, reason.numbers
    ((colour, slot),) = by_slot(reason.shows.here | reason.shows.not_here)
    if reason.kind == "no-room":
        result = say("{peg} has nowhere to go", peg=peg(stranded))
    else:
        result = say("nothing can fill slot {slot}", slot=stranded + 1)
    blanks = {"peg": peg(colour), "slot": slot + 1, "result": result}
    others = reason.cited.bit_count() - 1
    if reason.shows.here:
        otherwise = say.plural(
            "If {peg} leaves slot {slot}, the other stays, and {result}.",
            "If {peg} leaves slot {slot}, the others stay, and {result}.",
            others,
            **blanks,
        )
    else:
        otherwise = say.plural(
            "If {peg} keeps slot {slot}, the other moves, and {result}.",
            "If {peg} keeps slot {slot}, the others move, and {result}.",
            others,
            **blanks,
        )
    premise = in_place_among(say, step.before, step.board.turns[row], row, reason.cited)
    return f"{premise} {otherwise}"


def _needs_no_more(say: Words, step: WalkStep, reason: Reason) -> str:
    rows = numbered(say, reason.rows)
    if not reason.cited:
        return say.plural(
            "Row {rows} has no peg in place.",
            "Rows {rows} have no peg in place.",
            len(reason.rows),
            rows=rows,
        )
    if len(reason.rows) > 1:
        first, second = sorted(reason.rows, key=lambda row: step.board.turns[row].clue.exact)
        blanks = {"first": first + 1, "second": second + 1, "pegs": placed_pegs(reason.cited)}
        if not step.board.turns[first].clue.exact:
            return say("Row {first} has no peg in place, and row {second} just {pegs}.", **blanks)
        return say("With {pegs}, rows {rows} have enough pegs in place.", rows=rows, **blanks)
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
    if placed := places_of(turn.row) & step.before.here:
        return say.plural(
            "Row {row} has {exact} in place: {have}, and the other can only be {pegs}.",
            "Row {row} has {exact} in place: {have}, and the others can only be {pegs}.",
            need,
            exact=turn.clue.exact,
            have=placed_pegs(placed),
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
        "Slots {slots} can hold {ways}; or {last}. Only one fits the in-place count of row {rows}.",
        "Slots {slots} can hold {ways}; or {last}. "
        "Only one fits the in-place counts of rows {rows}.",
        len(reason.rows),
        slots=slots_of(say, reason.shows.here),
        ways=reduce(lambda one, other: say("{one}; {other}", one=one, other=other), others),
        last=last,
        rows=numbered(say, reason.rows),
    )
