"""Why a colour must be in or out. A row *scores* as many as its clue has pegs."""

from codebreaker.coach.walks.knowledge import Board, copies_of
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.words import Words
from codebreaker.words.rich import peg
from codebreaker.words.walks.conclusions import colours_in, copies_in_words


def colour_premise(say: Words, step: WalkStep, reason: Reason) -> str:
    """Say what a must about colours counts."""
    if len(reason.rows) == 2:
        return _two_rows(say, step, reason)
    cited = copies_in_words(say, reason.cited)
    count, others = (*reason.numbers, 0)[:2]
    if others:
        cited = peg(colours_in(reason.cited)[0])
    if reason.kind.startswith("row"):
        return _one_row(say, step.board, reason, cited, others)
    if reason.kind.startswith("code") and others:
        return say(
            "The code has {count} pegs, and colours other than {peg} can fill {most} at most.",
            count=count,
            peg=cited,
            most=others,
        )
    if reason.kind.startswith("code"):
        left = copies_in_words(say, reason.shows.has)
        return say("Nothing but {pegs} is left to fill the code.", pegs=left)
    if reason.kind == "rest-full":
        rest = say("We already have {pegs}.", pegs=cited)
    elif others:
        rest = say("Colours other than {peg} can give {most} at most.", peg=cited, most=others)
    else:
        rest = say.plural(
            "That can only be {pegs}.", "Those can only be {pegs}.", count, pegs=cited
        )
    return f"{misses(say, step.board, reason.rows[0])} {rest}"


def misses(say: Words, board: Board, row: int) -> str:
    """Say how many of the code's pegs a row does not have."""
    total = sum(board.turns[row].clue)
    return say.plural(
        "Row {row} scores {total}, so it misses {n} peg of the code.",
        "Row {row} scores {total}, so it misses {n} pegs of the code.",
        board.pegs - total,
        row=row + 1,
        total=total,
    )


def _one_row(say: Words, board: Board, reason: Reason, cited: str, others: int) -> str:
    (row,), total = reason.rows, reason.numbers[0]
    blanks = {"row": row + 1, "total": total, "pegs": cited, "most": others}
    if not total:
        return say("Row {row} scores nothing.", **blanks)
    if reason.kind == "row-full":
        return say("Row {row} scores {total}, and we already have {pegs}.", **blanks)
    if others:
        return say("Row {row} scores {total}, but {most} at most without {pegs}.", **blanks)
    if reason.cited == copies_of(board.turns[row].row):
        return say("Every peg of row {row} scores.", **blanks)
    return say("Row {row} scores {total}, which can only come from {pegs}.", **blanks)


def _two_rows(say: Words, step: WalkStep, reason: Reason) -> str:
    (first, second), (more, fewer, left) = reason.rows, reason.numbers
    blanks = {"first": first + 1, "second": second + 1, "more": more, "fewer": fewer, "left": left}
    cited = copies_in_words(say, reason.cited)
    if reason.kind == "contained":
        return say(
            "Row {first} needs {more} of {pegs}. Row {second} has those too, "
            "and needs only {fewer}.",
            pegs=cited,
            **blanks,
        )
    ours, theirs = (copies_of(step.board.turns[row].row) for row in reason.rows)
    if reason.kind == "difference" and not (ours ^ theirs) & step.before.has:
        needs = say("Row {first} scores {gap} more than row {second}.", gap=more - fewer, **blanks)
    elif (ours | theirs) & step.before.has:
        needs = say("Row {first} still needs {more}, and row {second} needs {fewer}.", **blanks)
    else:
        needs = say("Row {first} scores {more}, and row {second} scores {fewer}.", **blanks)
    if reason.kind != "difference":
        return f"{needs} {_against_the_code(say, reason, cited, left)}"
    if not reason.shows.lacks:
        return needs + " " + say("Only {pegs} can make that difference.", pegs=cited)
    dropped = copies_in_words(say, theirs & ~ours & reason.shows.lacks)
    gain = say(
        "Only {pegs} can make that difference, and {dropped} would shrink it.",
        pegs=cited,
        dropped=dropped,
    )
    return f"{needs} {gain}"


def _against_the_code(say: Words, reason: Reason, cited: str, left: int) -> str:
    blanks = {"pegs": cited, "left": left}
    if reason.kind == "shared":
        return say("They hold every colour left, with only {left} to find.", **blanks)
    if reason.kind == "overlap" and reason.cited:
        return say(
            "With only {left} to find, they must share, and can share only {pegs}.", **blanks
        )
    if reason.kind == "overlap":
        return say("They can share none, so that is all {left} left to find.", **blanks)
    if reason.cited:
        return say("To reach {left} takes {pegs} as well, and no shared peg.", **blanks)
    return say("They hold every colour left, so to reach {left} they can share none.", **blanks)
