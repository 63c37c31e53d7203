"""Why a colour must be in or out. A row *scores* as many as its clue has pegs."""

from codebreaker.coach.walks.knowledge import Board, copies_of, first_copies
from codebreaker.coach.walks.reasons import Reason
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.words import Words
from codebreaker.words.rich import peg
from codebreaker.words.walks.conclusions import (
    colours_in,
    copies_in_words,
    known_in_words,
    some_copies,
)


def colour_premise(say: Words, step: WalkStep, reason: Reason) -> str:
    """Say what a must about colours counts."""
    if len(reason.rows) == 2:
        return _two_rows(say, step, reason)
    row = step.board.turns[reason.rows[0]].row if reason.kind.startswith("row") else ()
    cited = copies_in_words(say, reason.cited, row)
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
    return f"{_misses(say, step.board, reason.rows[0])} {rest}"


def _misses(say: Words, board: Board, row: int) -> str:
    """Say how many of the code's pegs a row does not have."""
    total = sum(board.turns[row].clue)
    return say.plural(
        "Row {row} scores {total}, so just {n} peg comes from outside it.",
        "Row {row} scores {total}, so just {n} pegs come from outside it.",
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
        return say(
            "Row {row} scores {total}, but without {pegs} it could get only {most}.", **blanks
        )
    if reason.cited == copies_of(board.turns[row].row):
        return say("Every peg of row {row} scores.", **blanks)
    return say("Row {row} scores {total}, which can only come from {pegs}.", **blanks)


def _two_rows(say: Words, step: WalkStep, reason: Reason) -> str:
    if reason.kind in ("contained", "relies"):
        return _uses_up(say, step, reason)
    if reason.kind.startswith("difference"):
        return _difference(say, step, reason)
    (first, second), (more, fewer, _) = reason.rows, reason.numbers
    blanks = {"first": first + 1, "second": second + 1, "more": more, "fewer": fewer}
    if known := step.before.has:
        scores = say(
            "Not counting {have}, row {first} scores {more} and row {second} scores {fewer}.",
            have=known_in_words(say, known),
            **blanks,
        )
    else:
        scores = say("Row {first} scores {more}, and row {second} scores {fewer}.", **blanks)
    return f"{scores} {_against_the_code(say, reason)}"


def _uses_up(say: Words, step: WalkStep, reason: Reason) -> str:
    """What one row needs is all that another can score."""
    (first, second), (_, need, _) = reason.rows, reason.numbers
    ours, theirs = (step.board.turns[row] for row in reason.rows)
    needs = say(
        "To score {total}, row {row} needs {some}.",
        total=sum(ours.clue),
        row=first + 1,
        some=some_copies(say, need, reason.cited, ours.row),
    )
    blanks: dict[str, object] = {"row": second + 1, "total": sum(theirs.clue)}
    if known := copies_of(theirs.row) & step.before.has:
        blanks["have"] = known_in_words(say, known)
        enough = say("With {have}, that already gives row {row} its score of {total}.", **blanks)
    else:
        enough = say("That already gives row {row} its score of {total}.", **blanks)
    return f"{needs} {enough}"


def _difference(say: Words, step: WalkStep, reason: Reason) -> str:
    (first, second), (more, fewer, _) = reason.rows, reason.numbers
    blanks: dict[str, object] = {"first": first + 1, "second": second + 1, "gap": more - fewer}
    ours, theirs = (copies_of(step.board.turns[row].row) for row in reason.rows)
    if known := (ours ^ theirs) & step.before.has:
        blanks["have"] = known_in_words(say, known)
        gap = say("Not counting {have}, row {first} scores {gap} more than row {second}.", **blanks)
    else:
        gap = say("Row {first} scores {gap} more than row {second}.", **blanks)
    added, others = reason.cited, 0
    if reason.kind == "difference-colour":
        colour = colours_in(reason.shows.has)[0]
        others = (added & ~first_copies(colour)).bit_count()
        # If it adds one colour alone, the spare copies do not matter.
        added = added if others else added & reason.shows.has
    blanks = {"pegs": copies_in_words(say, added)}
    if reason.shows.lacks:
        dropped = copies_in_words(say, theirs & ~ours & step.board.open_copies(step.before))
        change = say("Of the colours left, it swaps {old} for {pegs}.", old=dropped, **blanks)
    else:
        change = say("Of the colours left, it adds only {pegs}.", **blanks)
    if others:
        limit = say("Without {peg} it could gain only {most}.", peg=peg(colour), most=others)
        return f"{gap} {change} {limit}"
    return f"{gap} {change}"


def _against_the_code(say: Words, reason: Reason) -> str:
    more, fewer, left = reason.numbers
    blanks = {"pegs": copies_in_words(say, reason.cited), "left": left}
    if reason.kind == "shared":
        return say.plural(
            "They cover every colour left, and the code needs only {left}: one counts twice.",
            "They cover every colour left, and the code needs only {left}: {n} count twice.",
            more + fewer - left,
            left=left,
        )
    if reason.kind == "overlap" and reason.cited:
        return say("The code needs only {left}, so they must share {pegs}.", **blanks)
    if reason.kind == "overlap":
        return say("They have nothing to share, so together they fill the code.")
    if reason.cited:
        return say("The code needs {left}, and only {pegs} can come from neither row.", **blanks)
    return say(
        "They cover every colour left, and the code needs {left}: none counts twice.", left=left
    )
