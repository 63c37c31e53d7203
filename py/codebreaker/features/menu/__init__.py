"""The menu."""

from codebreaker.app.model import Model
from codebreaker.app.spec import Entrance, Place, Spec

MENU = Entrance(Place.HEADER, "open", "menu", lambda say: say("Menu"), icon="menu")


def can_update(model: Model) -> bool:
    """Whether a new version is waiting, and loading it now would lose nothing."""
    return model.device.has_update and not (model.unsaved or model.importing)


SPEC = Spec((MENU,), watches=lambda model: can_update(model) and not model.table.begun)
