"""Messages: the only way in which input changes the model.

A message is declared by decorating its handler, and made by calling that with the other arguments:

    @message("copy-row")
    def copy_row(model: Model, number: int) -> Model: ...

    button(copy_row(3), ...)

So a misspelt message, or one with the wrong arguments, is a type error.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVarTuple

from codebreaker.app.html import Html
from codebreaker.app.model import Dialog, Model

_Arguments = TypeVarTuple("_Arguments")


class Message(NamedTuple):
    """A handler with its arguments. `action` and `value` name its control in the page."""

    action: str
    value: str
    # Returns None to ignore the input altogether.
    handler: Callable[..., Model | None]
    arguments: tuple[object, ...] = ()

    def apply(self, model: Model) -> Model | None:
        """Run the handler."""
        return self.handler(model, *self.arguments)

    def with_text(self, text: str) -> "Message":
        """Return a text field's message, carrying what has been typed."""
        return self._replace(arguments=(text,))


def message(
    action: str,
) -> Callable[[Callable[[Model, *_Arguments], Model | None]], Callable[[*_Arguments], Message]]:
    """Turn a handler into a maker of messages, whose words and numbers become their `value`."""

    def declare(
        handler: Callable[[Model, *_Arguments], Model | None],
    ) -> Callable[[*_Arguments], Message]:
        def make(*arguments: *_Arguments) -> Message:
            plain = [str(one) for one in arguments if isinstance(one, (str, int))]
            return Message(action, " ".join(plain), handler, arguments)

        return make

    return declare


def sent_by(view: Html, action: str, value: str) -> Message | None:
    """Return the message that a control was built from. The page's text is never parsed further."""
    found = view.controls.get((action, value))
    return found if isinstance(found, Message) else None


def show(dialog: Dialog) -> Message:
    """Make the message that shows a dialog, in place of any other."""
    return Message("open", dialog.name, _with_dialog, (dialog,))


def fill_in(field: str, choice: object, filled: Dialog) -> Message:
    """Make the message that a choice in a form sends: it shows the dialog as `filled` in."""
    return Message("field", f"{field} {choice}", _with_dialog, (filled,))


def _with_dialog(model: Model, dialog: Dialog) -> Model:
    return model._replace(dialog=dialog)


@message("close")
def close(model: Model) -> Model:
    """Return to the board."""
    return model._replace(dialog=None)


@message("resize")
def resize(model: Model, wide: bool) -> Model:
    """Note whether there is room beside the board."""
    return model._replace(device=model.device._replace(wide=wide))
