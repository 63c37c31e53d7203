"""What there is to choose from, and what was chosen."""

from collections.abc import Sequence

from codebreaker.coach.facts import Fact
from codebreaker.coach.walks.choices import Choice, Peg
from codebreaker.coach.walks.knowledge import Board, Knowledge, copies_of
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.walking import OpenTry
from codebreaker.words import Words
from codebreaker.words.facts import joined as in_series
from codebreaker.words.facts import pegs_in_slots
from codebreaker.words.rich import pegs, strong
from codebreaker.words.walks.conclusions import (
    any_colour,
    are_out,
    by_slot,
    colours_in,
    copies_in_words,
    joined,
    placed_pegs,
    slots_of,
    some_copies,
)
from codebreaker.words.walks.places import in_place_among


def try_premise(say: Words, board: Board, known: Knowledge, choice: Choice) -> str:
    """Say how many of which pegs are needed."""
    kind, rows, pool, need = choice
    if kind == "try-slot":
        slot = by_slot(pool)[0][1] + 1
        return say(
            "Slot {slot} can take {some}.", slot=slot, some=any_colour(say, colours_in(pool))
        )
    if kind == "try-code":
        return _rest_of_the_code(say, board, need, pool)
    turn = board.turns[rows[0]]
    if kind == "try-exact":
        return in_place_among(say, known, turn, rows[0], pool)
    some = some_copies(say, need, pool, turn.row)
    if kind == "try-shared":
        return say("We need {some}.", some=some)
    blanks = {"row": rows[0] + 1, "total": sum(turn.clue), "some": some}
    found = known.has & (copies_of(turn.row) if kind == "try-row" else ~copies_of(turn.row))
    blanks["have"] = copies_in_words(say, found, turn.row)
    if kind == "try-rest" and found:
        return say(
            "Row {row} scores {total}, so the rest of the code is {have}, plus {some}.", **blanks
        )
    if kind == "try-rest":
        return say("Row {row} scores {total}, so the rest of the code is {some}.", **blanks)
    if found:
        return say("Row {row} scores {total}: {have}, plus {some}.", **blanks)
    if need == 1:
        return say("Row {row} scores 1: {some}.", **blanks)
    blanks["pegs"] = copies_in_words(say, pool, turn.row)
    return say("Row {row} scores {total}, among {pegs}.", **blanks)


def _rest_of_the_code(say: Words, board: Board, need: int, pool: int) -> str:
    if not board.turns:
        return say("There are no clues yet, so any code will do.")
    return say.plural(
        "Every row’s score is met. The missing peg can be {some}.",
        "Every row’s score is met. The {n} missing pegs can be {some}.",
        need,
        some=any_colour(say, colours_in(pool)),
    )


def pick(say: Words, board: Board, reason: Reason) -> list[str]:
    """Say what a try picks, and what that leaves out."""
    has, lacks, here, not_here = reason.shows
    if reason.kind == "try-exact" and len(set(colours_in(reason.cited))) == 1:
        slots = slots_of(say, here)
        chosen = say.plural(
            "Try slot {slots}.", "Try slots {slots}.", here.bit_count(), slots=slots
        )
        return [strong(chosen)]
    if reason.kind == "try-exact" and here.bit_count() > not_here.bit_count() + 1:
        chosen = say.plural(
            "Try moving {pegs} from slot {slots}, leaving the rest.",
            "Try moving {pegs} from slots {slots}, leaving the rest.",
            not_here.bit_count(),
            pegs=placed_pegs(not_here),
            slots=slots_of(say, not_here),
        )
        return [strong(chosen)]
    if reason.kind == "try-exact":
        colours = [colour for colour, _ in by_slot(here)]
        chosen = say.plural(
            "Try {pegs} in slot {slots}, moving the rest.",
            "Try {pegs} in slots {slots}, moving the rest.",
            here.bit_count(),
            pegs=pegs(colours if len(set(colours)) > 1 else colours[:1]),
            slots=slots_of(say, here),
        )
        return [strong(chosen)]
    row = board.turns[reason.rows[0]].row if reason.rows else ()
    picked = placed_pegs(here) if here else copies_in_words(say, has, row)
    sentences = [strong(say("Try {pegs}.", pegs=picked))]
    if lacks:
        sentences.append(say("Then {conclusion}.", conclusion=joined(say, are_out(say, lacks))))
    return sentences


def failed_choices(say: Words, choice: Choice, failed: Sequence[Sequence[Peg]]) -> str:
    """Name the picks that have led nowhere. A played peg goes with its slot."""

    def named(picks: Sequence[Peg]) -> str:
        if choice.kind != "try-exact":
            return pegs(one.colour for one in picks)
        placed = [Fact("in-slot", one.colour, one.slot or 0) for one in picks]
        return pegs_in_slots(say, placed, pegs)

    return say("Led nowhere: {choices}.", choices=in_series(say, map(named, failed)))


def invitation(say: Words, waiting: OpenTry) -> str:
    """Ask for the pegs that are still to be tapped."""
    left = waiting.choice.need - len(waiting.picked)
    if waiting.picked:
        picked = pegs(one.colour for one in waiting.picked)
        return say("You picked {pegs}. Pick {count} more.", pegs=picked, count=left)
    return say.plural("Pick one to try.", "Pick {n} to try.", left)
