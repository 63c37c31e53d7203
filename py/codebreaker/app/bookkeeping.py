"""What the player's notes come to. It never sees a clue, so it is not help.

Nothing here is stored: rubbing a note out takes back all that followed from it.
"""

from functools import lru_cache

from codebreaker.app.overlay import Sign
from codebreaker.rules import Row, Rules
from codebreaker.saves.notebook import BLANK, CERTAIN, RULED_OUT, Entry, Notebook, opened

_Cells = list[list[str]]
# As many as fit on one slot of the shield.
_FEW = 3


@lru_cache(maxsize=4)
def signs_of(notebook: Notebook) -> tuple[Sign, ...]:
    """Return the notes as signs, with those that they imply."""
    signs = []
    for colour, (entry, cells) in enumerate(zip(notebook, filled_in(notebook), strict=True), 1):
        if not entry.most or (set(cells) == {RULED_OUT} and not entry.least):
            signs.append(Sign(colour, False, implied=bool(entry.most)))
        elif entry.least or CERTAIN in cells:
            signs.append(Sign(colour, True, implied=not entry.least))
        signs += [
            Sign(colour, cell == CERTAIN, slot, implied=own == BLANK)
            for slot, (cell, own) in enumerate(zip(cells, entry.slots, strict=True), 1)
            # A colour that the player has ruled out needs no crosses.
            if cell == CERTAIN or (cell == RULED_OUT and entry.most)
        ]
    return tuple(signs)


@lru_cache(maxsize=4)
def filled_in(notebook: Notebook) -> tuple[str, ...]:
    """Return each colour's slots as they are shown: the player's own note, or else what follows."""
    return tuple(
        "".join(cell if own == BLANK else own for own, cell in zip(entry.slots, line, strict=True))
        for entry, line in zip(notebook, _settled(notebook), strict=True)
    )


@lru_cache(maxsize=4)
def _settled(notebook: Notebook) -> tuple[str, ...]:
    """Fill each blank that the notes settle. A tick on a colour that is out settles nothing."""
    cells = [list(one.slots if one.most else RULED_OUT * len(one.slots)) for one in notebook]
    while True:
        _cross_out(notebook, cells)
        if not (forced := _forced(notebook, cells)):
            return tuple(map("".join, cells))
        colour, slot = forced
        cells[colour][slot] = CERTAIN


def _cross_out(notebook: Notebook, cells: _Cells) -> None:
    """A certain peg shuts other colours out of its slot, and may be its colour's last copy."""
    taken = {slot for line in cells for slot, cell in enumerate(line) if cell == CERTAIN}
    for entry, line in zip(notebook, cells, strict=True):
        all_placed = line.count(CERTAIN) >= entry.most
        for slot, cell in enumerate(line):
            if cell == BLANK and (all_placed or slot in taken):
                line[slot] = RULED_OUT


def _forced(notebook: Notebook, cells: _Cells) -> tuple[int, int] | None:
    """Find a blank that is the last colour for its slot, or the last place for a needed copy."""
    for slot, column in enumerate(zip(*cells, strict=True)):
        if column.count(BLANK) == 1:
            return column.index(BLANK), slot
    for colour, (entry, line) in enumerate(zip(notebook, cells, strict=True)):
        if _needs_every_blank(entry, line):
            return colour, line.index(BLANK)
    return None


def _needs_every_blank(entry: Entry, line: list[str]) -> bool:
    return 0 < line.count(BLANK) == entry.least - line.count(CERTAIN)


def _candidates(notebook: Notebook, rules: Rules) -> list[tuple[int, ...]]:
    """Return the colours that the notes leave for each slot."""
    columns = zip(*_settled(opened(notebook, rules)), strict=True)
    return [
        tuple(colour for colour, cell in enumerate(column, 1) if cell != RULED_OUT)
        for column in columns
    ]


def certain_pegs(notebook: Notebook, rules: Rules) -> Row:
    """Return the row of the pegs that are certain. A slot that two colours claim stays empty."""
    left = _candidates(notebook, rules)
    return tuple(colours[0] if len(colours) == 1 else None for colours in left)


def few_left(notebook: Notebook, rules: Rules) -> list[tuple[int, ...]]:
    """Return each slot's candidates where the notes have left only a few, and otherwise none."""
    left = _candidates(notebook, rules)
    return [colours if len(colours) <= min(_FEW, rules.colours - 1) else () for colours in left]
