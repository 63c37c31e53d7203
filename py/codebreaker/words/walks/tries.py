"""What there is to choose from, and what was chosen."""

from codebreaker.coach.walks.choices import Choice
from codebreaker.coach.walks.knowledge import Board, Knowledge, copies_of
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.walking import OpenTry
from codebreaker.words import Words
from codebreaker.words.rich import pegs, strong
from codebreaker.words.walks.conclusions import (
    are_out,
    by_slot,
    copies_in_words,
    joined,
    placed_pegs,
    slots_of,
)
from codebreaker.words.walks.places import in_place_among


def try_premise(say: Words, board: Board, known: Knowledge, choice: Choice) -> str:
    """Say how many of which pegs are needed."""
    kind, rows, pool, need = choice
    if kind == "try-slot":
        slot = by_slot(pool)[0][1] + 1
        return say("Slot {slot} takes one of {pegs}.", slot=slot, pegs=placed_pegs(pool))
    if kind == "try-code":
        return _rest_of_the_code(say, board, need)
    turn = board.turns[rows[0]]
    if kind == "try-exact":
        return in_place_among(say, turn, rows[0], need, pool)
    blanks = {"row": rows[0] + 1, "need": need, "pegs": copies_in_words(say, pool, turn.row)}
    if kind == "try-row" and need < sum(turn.clue):
        return say("Row {row} needs {need} more, among {pegs}.", **blanks)
    if kind == "try-row":
        return say("Row {row} scores {need}, among {pegs}.", **blanks)
    if kind == "try-shared":
        return say("We need {need} of {pegs}.", **blanks)
    blanks["total"] = sum(turn.clue)
    if found := known.has & ~copies_of(turn.row):
        blanks["have"] = copies_in_words(say, found)
        return say(
            "Row {row} scores {total}, so the rest of the code is {have}, and {need} of {pegs}.",
            **blanks,
        )
    return say("Row {row} scores {total}, so the rest of the code is {need} of {pegs}.", **blanks)


def _rest_of_the_code(say: Words, board: Board, need: int) -> str:
    if not board.turns:
        return say("There are no clues yet, so any code will do.")
    return say.plural(
        "Every row’s score is met, but the code needs {n} more peg.",
        "Every row’s score is met, but the code needs {n} more pegs.",
        need,
    )


def pick(say: Words, board: Board, reason: Reason) -> list[str]:
    """Say what a try picks, and what that leaves out."""
    has, lacks, here, not_here = reason.shows
    if reason.kind == "try-exact" and here.bit_count() > not_here.bit_count() + 1:
        chosen = say.plural(
            "Try keeping all but {pegs} in slot {slots}.",
            "Try keeping all but {pegs} in slots {slots}.",
            not_here.bit_count(),
            pegs=placed_pegs(not_here),
            slots=slots_of(say, not_here),
        )
        return [strong(chosen)]
    if reason.kind == "try-exact":
        chosen = say.plural(
            "Try keeping only {pegs}, in slot {slots}.",
            "Try keeping only {pegs}, in slots {slots}.",
            here.bit_count(),
            pegs=placed_pegs(here),
            slots=slots_of(say, here),
        )
        return [strong(chosen)]
    row = board.turns[reason.rows[0]].row if reason.rows else ()
    picked = placed_pegs(here) if here else copies_in_words(say, has, row)
    sentences = [strong(say("Try {pegs}.", pegs=picked))]
    if lacks:
        sentences.append(say("Then {conclusion}.", conclusion=joined(say, are_out(say, lacks))))
    return sentences


def invitation(say: Words, waiting: OpenTry) -> str:
    """Ask for the pegs that are still to be tapped."""
    left = waiting.choice.need - len(waiting.picked)
    if waiting.picked:
        picked = pegs(one.colour for one in waiting.picked)
        return say("You have {pegs}. Pick {count} more.", pegs=picked, count=left)
    return say.plural("Pick one to try.", "Pick {n} to try.", left)
