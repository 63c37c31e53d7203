"""Carrying the pegs that are noted as certain into each new row."""

from codebreaker.app.bookkeeping import certain_pegs
from codebreaker.app.model import Notice
from codebreaker.saves.records import Draft, Table

ONLY_CARRIED = Notice(
    lambda say: say("These pegs came from your notes. Place one yourself first."), warning=True
)


def with_notes_of(table: Table, before: Table) -> Table:
    """Give a table that has just been laid the notes that it had before, and their certain pegs."""
    table = table._replace(notebook=before.notebook)
    if not table.playing:
        return table
    table = table._replace(notebook_undo=before.notebook_undo, pencil=before.pencil)
    row = certain_pegs(table.notebook, table.record.game.rules)
    if not any(row):
        return table
    return table._replace(draft=Draft(row, row.index(None) if None in row else 0), carried=row)


def as_own(table: Table) -> Table:
    """Let a draft that the player has made be played, even if the notes gave the same pegs."""
    return table._replace(carried=()) if only_carried(table) else table


def only_carried(table: Table) -> bool:
    """Whether the draft has pegs, and the player placed none of them."""
    row = table.draft.row
    if not (table.carried and any(row)):
        return False
    return all(peg in (None, carried) for peg, carried in zip(row, table.carried, strict=True))
