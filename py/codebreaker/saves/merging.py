"""Making one game of two copies, as when a file brings a game that is here already."""

from codebreaker.rules import Status
from codebreaker.saves.notebook import BLANK, Entry, Notebook, opened
from codebreaker.saves.records import Record, Table


def merged(ours: Table | None, theirs: Table) -> Table:
    """Return our copy, or theirs if it has gone further, with what the other adds to it."""
    if ours is None:
        return theirs
    if _takes_over(theirs.record, ours.record):
        return combined(theirs, ours)
    return combined(ours, theirs)


def _takes_over(theirs: Record, ours: Record) -> bool:
    if ours.is_result:
        # A result stands, unless the same day was played in time elsewhere.
        return theirs.is_result and theirs.mode.counted and not ours.mode.counted
    return theirs.game.status is Status.WON or follows_on(theirs, ours)


def follows_on(ahead: Record, behind: Record) -> bool:
    """Whether one copy has all the rows of another, and more."""
    rows, fewer = ahead.game.turns, behind.game.turns
    return len(rows) > len(fewer) and rows[: len(fewer)] == fewer


def combined(kept: Table, other: Table) -> Table:
    """Return one copy with the help, the rivals and the notes of both."""
    record = kept.record
    if record.game.rules != other.record.game.rules:
        return kept
    record = record._replace(
        helped=record.helped or other.record.helped,
        rivals=tuple(dict.fromkeys(record.rivals + other.record.rivals)),
    )
    table = kept._replace(record=record, notebook=_notes_of_both(kept, other))
    if not kept.playing:
        return table
    if other.record.mode.counted:
        # A day that was begun in time anywhere was begun in time.
        table = table._replace(record=record._replace(mode=other.record.mode))
    if other.record.game.turns == record.game.turns:
        table = table._replace(memos=kept.memos or other.memos)
        if any(other.draft.row) and not any(kept.draft.row):
            table = table._replace(draft=other.draft, undo=other.undo, carried=other.carried)
    return table


def _notes_of_both(kept: Table, other: Table) -> Notebook:
    """Where the two notebooks disagree, the first stands."""
    if not (kept.notebook and other.notebook):
        return kept.notebook or other.notebook
    blank = opened((), kept.record.game.rules)[0]
    entries = []
    for ours, theirs in zip(kept.notebook, other.notebook, strict=True):
        slots = [b if a == BLANK else a for a, b in zip(ours.slots, theirs.slots, strict=True)]
        copies = theirs if (ours.least, ours.most) == (blank.least, blank.most) else ours
        entries.append(Entry("".join(slots), copies.least, copies.most))
    return tuple(entries)


def takes_the_bookmark(theirs: Table, ours: Table | None) -> bool:
    """Whether a bookmark should move to a game that has arrived. It never leaves a begun one."""
    if ours is None:
        return True
    if not ours.begun and theirs.begun:
        return True
    return ours.untouched and not theirs.untouched
