"""The one way in which input changes the model."""

from codebreaker.ui import coaching, drafting, menus, noting, playing
from codebreaker.ui.model import Handler, Message, Model, Moment, Update
from codebreaker.ui.tips import with_tip

HANDLERS = {
    **drafting.HANDLERS,
    **playing.HANDLERS,
    **menus.HANDLERS,
    **coaching.HANDLERS,
    **noting.HANDLERS,
}


def update(model: Model, message: Message, moment: Moment) -> Update:
    """Return the model after an input, and the effects that it asks for."""
    if playing.is_double_press(model, message, moment):
        return model, []
    if message.action in drafting.HANDLERS and not model.table.playing:
        return model, []
    tapped_again = message.action == "slot" and message.numbers[0] - 1 == model.armed
    quiet = model._replace(note=None, event=None, armed=model.armed if tapped_again else None)
    after, effects = _handler(model, message.action)(quiet, message, moment)
    return with_tip(after._replace(armed=None) if tapped_again else after, message), effects


def _handler(model: Model, action: str) -> Handler:
    # A game from the history is only on show, whatever its mode was.
    mode = "history" if model.table_name == "history" else model.table.record.mode
    if mode == "level" and action in HANDLERS:
        return HANDLERS[action]
    from codebreaker.ui import modes

    own = {} if mode == "level" else modes.mode_named(mode).handlers
    return own.get(action) or HANDLERS.get(action) or modes.HANDLERS[action]
