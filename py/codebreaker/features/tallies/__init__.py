"""Tallies: how much of each clue the draft accounts for. While they show, the bulb nudges."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Entrance, Place, Spec

# Turns the tallies on until the row is played, which counts as help.
BUILD = Entrance(Place.ELSEWHERE, "build", "", lambda say: say("Build a row that fits"))
# Names one change to the draft or, if one has been named, makes it.
NUDGE = Entrance(Place.ELSEWHERE, "nudge", "", lambda say: say("Hint"))
# The memo that holds the number of the row for which they were turned on.
ASKED_FOR = "tallies"


def tallies_show(model: Model) -> bool:
    """Whether the played rows show their tallies."""
    table, turns = model.table, model.game.turns
    if not (turns and table.playing):
        return False
    always = model.settings.draft_aid == "on" and table.record.helped
    return always or (bool(table.memos) and table.memo(ASKED_FOR) == str(len(turns) + 1))


def with_tallies(model: Model, *, on: bool) -> Model:
    """Turn the tallies on for the current row, or off. This alone does not count as help."""
    row = str(len(model.game.turns) + 1) if on else ""
    return model.with_table(model.table.with_memo(ASKED_FOR, row))


SPEC = Spec((BUILD, NUDGE), watches=tallies_show)
