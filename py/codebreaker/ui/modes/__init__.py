"""The modes, the statistics and sharing, a file each. A level's board never imports them."""

from importlib import import_module

from codebreaker.ui.modes.common import PLAIN, Feature, Mode

_FILES = (
    "challenge",
    "custom",
    "daily",
    "helper",
    "puzzle",
    "replay",
    "room",
    "sharing",
    "statistics",
)
FEATURES: list[Feature] = [import_module(f"{__name__}.{name}").FEATURE for name in _FILES]

HANDLERS = {name: one for feature in FEATURES for name, one in feature.handlers.items()}
DIALOGS = {name: one for feature in FEATURES for name, one in feature.dialogs.items()}
JOBS = {name: one for feature in FEATURES for name, one in feature.jobs.items()}
_MODES = {name: one for feature in FEATURES for name, one in feature.modes.items()}


def mode_named(name: str) -> Mode:
    """Return what a record's mode changes on the board."""
    return _MODES.get(name, PLAIN)
