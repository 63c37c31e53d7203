"""The modes, each with its handlers, dialogs and jobs in one file. A level never imports them."""

from codebreaker.ui.modes import challenge, custom, daily, helper, puzzle, sharing, statistics
from codebreaker.ui.modes.common import PLAIN, Feature, Mode

_FEATURES: list[Feature] = [
    module.FEATURE for module in (challenge, custom, daily, helper, puzzle, sharing, statistics)
]

HANDLERS = {name: one for feature in _FEATURES for name, one in feature.handlers.items()}
DIALOGS = {name: one for feature in _FEATURES for name, one in feature.dialogs.items()}
JOBS = {name: one for feature in _FEATURES for name, one in feature.jobs.items()}
_MODES = {name: one for feature in _FEATURES for name, one in feature.modes.items()}


def mode_named(name: str) -> Mode:
    """Return what a record's mode changes on the board."""
    return _MODES.get(name, PLAIN)
