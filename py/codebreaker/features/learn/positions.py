"""Random positions of a given shape."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.features.learn.lesson import Shape
from codebreaker.rules import Row, Rules, Turn, score
from codebreaker.rules.dice import Dice
from codebreaker.work import Work

_T = TypeVar("_T")
_TRIES_A_ROW = 30


def shuffled(dice: Dice, items: Iterable[_T]) -> list[_T]:
    """Return the items in a random order."""
    left = list(items)
    return [left.pop(dice.roll(len(left)) - 1) for _ in range(len(left))]


def draw_code(dice: Dice, rules: Rules) -> Pegs:
    """Draw a code. If the board allows repeats, it has one, since they are then the point."""
    colours = shuffled(dice, range(1, rules.colours + 1))[: rules.pegs]
    return tuple(colours if rules.max_copies == 1 else shuffled(dice, [*colours[1:], colours[1]]))


def draw_turns(
    dice: Dice, rules: Rules, code: Pegs, shapes: Sequence[Shape]
) -> Work[tuple[Turn, ...] | None]:
    """Play rows of these shapes against a code, or return None if one will not come."""
    turns: list[Turn] = []
    row: Row = ()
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


def _has_shape(code: Pegs, row: Row, shape: Shape) -> bool:
    exact, misplaced = score(code, row)
    return (
        exact < len(code)
        and shape.exact in (None, exact)
        and shape.total in (None, exact + misplaced)
    )


def _draw_row(dice: Dice, rules: Rules, code: Pegs, shape: Shape, before: Row) -> Row:
    palette = range(1, rules.colours + 1)
    if shape.given:
        # A second such row takes the slots that the first left empty, and may mix their pegs up.
        empty = [slot for slot, peg in enumerate(before) if not peg]
        slots = shuffled(dice, empty or range(rules.pegs))[: shape.given]
        pegs = [code[slot] for slot in (slots if shape.exact is None else shuffled(dice, slots))]
        return tuple(map(dict(zip(slots, pegs, strict=True)).get, range(rules.pegs)))
    if shape.changes:
        row, slots = list(before), shuffled(dice, range(rules.pegs))[: shape.changes]
        # Copies are counted from the left, so a second one must stand to the right of the first.
        newcomers = [
            peg
            for peg in palette
            if before.count(peg) < rules.max_copies and peg not in before[min(slots) :]
        ]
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
