"""What there is to choose from, and what was chosen."""

from codebreaker.coach.walks.choices import Choice
from codebreaker.coach.walks.knowledge import Board, Knowledge, copies_of, places_of
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.walking import OpenTry
from codebreaker.words import Words
from codebreaker.words.rich import pegs, strong
from codebreaker.words.walks.colours import misses
from codebreaker.words.walks.conclusions import (
    are_out,
    by_slot,
    copies_in_words,
    joined,
    placed_pegs,
    slots_of,
)


def try_premise(say: Words, board: Board, known: Knowledge, choice: Choice) -> str:
    """Say how many of which pegs are needed."""
    kind, rows, pool, need = choice
    if kind == "try-slot":
        slot = by_slot(pool)[0][1] + 1
        return say("Slot {slot} takes one of {pegs}.", slot=slot, pegs=placed_pegs(pool))
    if kind == "try-code":
        return _rest_of_the_code(say, board, need)
    row = board.turns[rows[0]].row
    drawn = placed_pegs(pool) if choice.of_places else copies_in_words(say, pool)
    blanks = {"row": rows[0] + 1, "need": need, "pegs": drawn}
    if kind == "try-exact" and places_of(row) & known.here:
        return say("Row {row} needs {need} more in place, out of {pegs}.", **blanks)
    if kind == "try-exact":
        return say("Row {row} has {need} in place, out of {pegs}.", **blanks)
    if kind == "try-row" and copies_of(row) & known.has:
        return say("Row {row} needs {need} more, out of {pegs}.", **blanks)
    if kind == "try-row":
        return say("Row {row} scores {need}, out of {pegs}.", **blanks)
    if kind == "try-shared":
        return say("We need {need} of {pegs}.", **blanks)
    if found := known.has & ~copies_of(row):
        have = copies_in_words(say, found)
        rest = say("Besides {have}, we need {need} of {pegs}.", have=have, **blanks)
    else:
        rest = say("We need {need} of {pegs}.", **blanks)
    return f"{misses(say, board, rows[0])} {rest}"


def _rest_of_the_code(say: Words, board: Board, need: int) -> str:
    if not board.turns:
        return say("There are no clues yet, so any code will do.")
    return say.plural(
        "Every row has its score, and the code needs {n} more peg.",
        "Every row has its score, and the code needs {n} more pegs.",
        need,
    )


def pick(say: Words, reason: Reason) -> list[str]:
    """Say what a try picks, and what that leaves out."""
    has, lacks, here, _ = reason.shows
    if reason.kind == "try-exact":
        chosen = say.plural(
            "Try {pegs} in slot {slots}, and not the rest.",
            "Try {pegs} in slots {slots}, and not the rest.",
            here.bit_count(),
            pegs=placed_pegs(here),
            slots=slots_of(say, here),
        )
        return [strong(chosen)]
    picked = placed_pegs(here) if here else copies_in_words(say, has)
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
