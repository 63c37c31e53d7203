"""The board that the options ask for, and the one that a row would suit better."""

from codebreaker.rules import Row, RuleError, Rules
from codebreaker.rules.levels import BOARDS, PAGE_SIZES, checked_row


def chosen_board(level: str, pegs: int | None, colours: int | None, copies: int | None) -> Rules:
    """Return a level's rules, with whichever sizes are given in place of its own."""
    base = BOARDS[level]
    pegs, colours, copies = pegs or base.pegs, colours or base.colours, copies or base.max_copies
    if colours * copies < pegs:
        raise RuleError(
            f"{colours} colours cannot fill {pegs} pegs with --copies {copies}: "
            "raise --colours or --copies"
        )
    return Rules(pegs, colours, base.rows, copies)


def row_on(rules: Rules, row: Row) -> Row:
    """Return a row that can be played on this board, or say which board it suggests."""
    if len(row) != rules.pegs:
        slots = "1 slot" if len(row) == 1 else f"{len(row)} slots"
        fault = f"the row has {slots}, but this board has {rules.pegs} pegs"
        raise RuleError(fault + _other_board(rules, row))
    try:
        checked_row(rules, row)
    except RuleError as error:
        raise RuleError(f"{error}{_other_board(rules, row)}") from None
    if not any(row):
        raise RuleError("the row is empty: it needs at least one peg")
    return row


def _other_board(rules: Rules, row: Row) -> str:
    if len(row) not in PAGE_SIZES["pegs"]:
        return ""
    highest = max(peg or 0 for peg in row)
    levels = [
        f"--level {name}"
        for name, board in BOARDS.items()
        if board.pegs == len(row) and board.colours >= highest
    ]
    sizes = [f"--pegs {len(row)}"] if len(row) != rules.pegs else []
    sizes += [f"--colours {highest}"] if highest > rules.colours else []
    return f": did you mean {' or '.join([*levels, ' '.join(sizes)])}?"
