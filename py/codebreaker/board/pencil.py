"""The pencil, which turns taps into notes, and the grid that it offers on a narrow screen."""

from codebreaker.app.messages import Message, message
from codebreaker.app.model import Event, Happening, Model, Notice
from codebreaker.app.registry import referee
from codebreaker.board.drafting import undo
from codebreaker.board.noting import undo_with_pencil
from codebreaker.board.overlays import overlay_of
from codebreaker.words.notes import how_to_note

TAKEN = Notice(
    lambda say: say("The pegs are waiting for your choice. Choose, or close this first.")
)


def noting(model: Model) -> bool:
    """Whether a tap on a peg makes a note now."""
    return model.pencil_on and not overlay_of(model).takes_taps


def grid_in_dock(model: Model) -> bool:
    """Whether the grid has taken the palette's place."""
    return model.notebook_open and not model.device.wide and noting(model)


def undoing(model: Model) -> Message:
    """Return what Undo sends: it takes back a note while the pencil is on."""
    return undo_with_pencil() if noting(model) else undo()


@message("notes")
def toggle_pencil(model: Model) -> Model | None:
    """Turn note-taking on or off."""
    if not (model.table.playing and referee(model).allows_notes):
        return None
    if overlay_of(model).takes_taps:
        return model._replace(notice=TAKEN)
    if model.pencil_on:
        off = Event(Happening.NOTED, words=lambda say: say("Note-taking is off."))
        return _with_pencil(model, False)._replace(event=off)
    on = Event(Happening.NOTED, words=lambda say: how_to_note(say, model.device.typing))
    return _with_pencil(model, True)._replace(event=on)


def _with_pencil(model: Model, is_on: bool) -> Model:
    return model.with_table(model.table._replace(pencil=is_on))._replace(notebook_open=False)


@message("notebook")
def toggle_grid(model: Model) -> Model | None:
    """Show the grid in the palette's place, with the pencil on, or put it away."""
    ready = model if noting(model) else toggle_pencil().apply(model)
    return ready and ready._replace(notebook_open=not grid_in_dock(model))
