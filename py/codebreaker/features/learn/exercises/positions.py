"""Random positions of a given shape."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.codes.sampling import listed
from codebreaker.coach.work import Work
from codebreaker.rules import LEVELS, Rules, Turn, score
from codebreaker.rules.dice import Dice

_T = TypeVar("_T")

SMALL = LEVELS["easy"]
WIDE = Rules(pegs=4, colours=8, rows=10, max_copies=1)
MEDIUM = LEVELS["medium"]
SMALL_WITH_PAIRS = Rules(pegs=4, colours=6, rows=10, max_copies=2)
HARD = LEVELS["hard"]


class Shape(NamedTuple):
    """What one row of a position looks like. Whatever is None is left to chance."""

    # How many of its pegs score, and how many of those are exact.
    total: int | None = None
    exact: int | None = None
    # How many different colours it has, if fewer than it has pegs.
    colours: int | None = None
    # If it is the row before with some pegs changed: how many.
    changes: int = 0


def shuffled(dice: Dice, items: Iterable[_T]) -> list[_T]:
    """Return the items in a random order."""
    left = list(items)
    return [left.pop(dice.roll(len(left)) - 1) for _ in range(len(left))]


def one_of(dice: Dice, items: Sequence[_T]) -> _T:
    """Pick an item at random."""
    return items[dice.roll(len(items)) - 1]


def draw_code(dice: Dice, rules: Rules) -> Pegs:
    """Draw a code. If the board allows repeats, it has one, since they are then the point."""
    colours = shuffled(dice, range(1, rules.colours + 1))[: rules.pegs]
    return tuple(colours if rules.max_copies == 1 else shuffled(dice, [*colours[1:], colours[1]]))


def draw_turns(
    dice: Dice, rules: Rules, code: Pegs, shapes: Sequence[Shape]
) -> Work[tuple[Turn, ...] | None]:
    """Play rows of these shapes against a code, or return None if one will not come."""
    turns: list[Turn] = []
    row: Pegs = ()
    for shape in shapes:
        before = row
        for _ in range(_TRIES_A_ROW):
            row = _draw_row(dice, rules, code, shape, before)
            if _has_shape(code, row, shape) and all(row != turn.row for turn in turns):
                break
        else:
            return None
        turns.append(Turn(row, score(code, row)))
        yield
    return tuple(turns)


def codes_that_fit(rules: Rules, turns: Sequence[Turn]) -> Work[list[Pegs]]:
    """List every code that fits."""
    codes = yield from fitting(rules, turns)
    return (yield from listed(codes, codes.count))


_TRIES_A_ROW = 30


def _has_shape(code: Pegs, row: Pegs, shape: Shape) -> bool:
    exact, misplaced = quick_score(code, row)
    return (
        len(row) == len(code)
        and exact < len(code)
        and shape.exact in (None, exact)
        and shape.total in (None, exact + misplaced)
    )


def quick_score(code: Pegs, row: Pegs) -> tuple[int, int]:
    """Score full rows without checking them, for loops that score thousands."""
    exact = sum(map(int.__eq__, code, row))
    return exact, sum([min(code.count(peg), row.count(peg)) for peg in set(row)]) - exact


def _draw_row(dice: Dice, rules: Rules, code: Pegs, shape: Shape, before: Pegs) -> Pegs:
    palette = range(1, rules.colours + 1)
    if shape.changes:
        row = list(before)
        newcomers = [peg for peg in palette if before.count(peg) < rules.max_copies]
        slots = shuffled(dice, range(rules.pegs))[: shape.changes]
        for slot, peg in zip(slots, shuffled(dice, newcomers), strict=False):
            row[slot] = peg
        return tuple(row)
    different = shape.colours or rules.pegs
    colours = shuffled(dice, palette)
    if shape.total is not None and (rules.max_copies == 1 or not shape.total):
        # Left to chance, such a row would seldom have its total.
        inside = [peg for peg in colours if peg in code][: shape.total]
        colours = inside + [peg for peg in colours if peg not in code]
    colours = shuffled(dice, colours[:different])
    if different == rules.pegs:
        return tuple(colours)
    # Copies stand side by side, as a player puts them.
    return tuple(sorted((colours * rules.pegs)[: rules.pegs], key=colours.index))
