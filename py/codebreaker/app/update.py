"""How a message changes the model."""

from codebreaker.app.messages import Message
from codebreaker.app.model import Model
from codebreaker.app.registry import companions


def update(model: Model, message: Message) -> Model:
    """Return the model after an input, which also clears what the last input showed."""
    after = message.apply(model._replace(notice=None, event=None, reading=None))
    if after is None:
        return model
    # A peg is removed by two taps in a row, so whatever follows the first disarms it.
    return after._replace(armed=None) if after.armed == model.armed else after


def settled(model: Model) -> Model:
    """Return the model with its companions up to date."""
    for companion in companions(model):
        model = companion.settled(model)
    return model
