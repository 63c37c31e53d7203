"""What a handler can ask of the world outside. Each has one `case`, which mypy insists on."""

from collections.abc import Callable
from enum import Enum, auto
from typing import cast

from codebreaker.app.model import Model
from codebreaker.app.value import Value
from codebreaker.saves.store import Store


class UseStore(Value):
    """Change the model with the store at hand. The session does this before it saves."""

    change: Callable[[Model, Store], Model]


class Feel(Enum):
    """The vibrations, as milliseconds on and off."""

    PEG = (8,)
    ROW = (16,)
    REFUSAL = (12, 60, 12)
    WIN = (20, 60, 20, 60, 60)


class Vibrate(Value):
    """Vibrate, if the device can and the player lets it."""

    feel: Feel


class Delivery(Enum):
    """What became of some text or a file."""

    SHARED = auto()
    COPIED = auto()
    DOWNLOADED = auto()
    CANCELLED = auto()
    # The tap that asked for it is too old to open the share sheet.
    NEEDS_A_TAP = auto()
    FAILED = auto()


class ShareText(Value):
    """Offer text to the share sheet, else to the clipboard."""

    text: str
    then: Callable[[Model, Delivery], Model]


class SaveFile(Value):
    """Hand the player a file."""

    name: str
    text: str
    # Whether work came between it and the tap, which a browser may by now have forgotten.
    delayed: bool
    then: Callable[[Model, Delivery], Model]


class FileTrouble(Enum):
    """Why a picked file was not read."""

    TOO_LARGE = auto()
    UNREADABLE = auto()


class PickFile(Value):
    """Ask the player for a file of at most `largest` bytes."""

    largest: int
    then: Callable[[Model, bytes | FileTrouble], Model]


class Reload(Value):
    """Load the page again."""


PageEffect = Vibrate | ShareText | SaveFile | PickFile | Reload
Effect = UseStore | PageEffect


def doing(model: Model, effect: Effect) -> Model:
    """Return the model, asking for an effect."""
    return model._replace(outbox=(*model.outbox, effect))


def take_effects(model: Model) -> tuple[Model, tuple[Effect, ...]]:
    """Return the model without the effects that it asks for, and those effects."""
    return model._replace(outbox=()), cast("tuple[Effect, ...]", model.outbox)
