"""The modes, as the saves and the statistics know them, and the tables that hold their games."""

from typing import NamedTuple

from codebreaker.rules.levels import BOARDS


class Traits(NamedTuple):
    """What is true of every game of a mode."""

    # Whether its unaided games go into the figures of the statistics.
    counted: bool = False
    # Its page of the statistics, if that is not its board's.
    page: str | None = None
    # Without one, its clues are the player's word, and it is never kept as a finished game.
    has_code: bool = True


MODES = {
    "level": Traits(counted=True),
    "daily": Traits(counted=True, page="daily"),
    "past-daily": Traits(page="daily"),
    "puzzle": Traits(counted=True, page="puzzle"),
    "challenge": Traits(),
    "replay": Traits(),
    "compose": Traits(has_code=False),
    "helper": Traits(has_code=False),
}

# Each board and each other mode keeps a game of its own. "history" has a finished game on show.
TABLES = (*BOARDS, "custom", *[mode for mode in MODES if mode != "level"], "history")
