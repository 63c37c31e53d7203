"""What a tap is seen to change, worked out without the views. They catch up a moment later."""

from typing import NamedTuple

from codebreaker.app.model import Model
from codebreaker.app.overlay import Overlay
from codebreaker.board.overlays import overlay_of
from codebreaker.board.views.played import count_face
from codebreaker.rules.tallies import Tallies


class Edit(NamedTuple):
    """Changes to elements, each of which begins with an id."""

    # A name, and its value or None.
    attributes: list[tuple[str, str, int | str | None]]
    # The class and the text of the element's last child.
    faces: list[tuple[str, str, str]]


def plain_edit(before: Model, model: Model) -> Edit | None:
    """Describe an edit of the draft, unless a message or a sign may change with it."""
    speaking = before.notice or before.reading or model.notice or model.dialog
    if model.record is not before.record or model.table.draft == before.table.draft or speaking:
        return None
    was, now, edit = overlay_of(before), overlay_of(model), Edit([], [])
    if was.tallies and now.tallies and was.tallies.stage == now.tallies.stage == "colours":
        if was.tallies.is_probe or now.tallies.is_probe:
            return None
        _add_tallies(edit, was.tallies, now.tallies)
    elif model.table.memos or not was == now == Overlay():
        return None
    _add_draft(edit, before, model)
    return edit


def _add_draft(edit: Edit, before: Model, model: Model) -> None:
    old, new = before.table.draft, model.table.draft
    for index, peg in enumerate(new.row):
        cell = f"cell-{len(model.game.turns) + 1}-{index + 1}"
        if peg != old.row[index]:
            edit.attributes.append((cell, "data-colour", peg))
            edit.faces.append(
                (cell, "peg", model.look.marks[peg - 1]) if peg else (cell, "hole", "")
            )
        if (index == new.selected) != (index == old.selected):
            edit.attributes.append((cell, "data-selected", "" if index == new.selected else None))


def _add_tallies(edit: Edit, before: Tallies, after: Tallies) -> None:
    for number, (old, new) in enumerate(zip(before.rows, after.rows, strict=True), 1):
        if old.has != new.has:
            clue = f"cell-{number}-{len(after.row) + 1}"
            edit.attributes.append((clue, "data-has", new.has))
            edit.faces.append((clue, *count_face(new)))
        for slot in {*old.slots} ^ {*new.slots}:
            uncounted = None if slot in new.slots else ""
            edit.attributes.append((f"cell-{number}-{slot}", "data-uncounted", uncounted))
