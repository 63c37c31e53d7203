"""A mode: what is true of every game of one kind. Features define them; the saves name none."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Codemaker(Enum):
    """Who answers a row with its clue."""

    FIXED_CODE = auto()
    # The code is elsewhere, so the clues may conflict, and the game is never kept as a result.
    PLAYERS_WORD = auto()
    # The game holds one code that fits every clue so far, and changes it as it pleases.
    ADVERSARY = auto()
    # The player has set the code, for friends to play.
    PLAYER = auto()
    # The first row that fits every clue becomes the code.
    ANY_THAT_FITS = auto()


class Mode(NamedTuple):
    """Its `name` is stored with each game."""

    name: str
    codemaker: Codemaker = Codemaker.FIXED_CODE
    # The bookmark that New game leads to, which also names its games' page of the statistics.
    home: str = "{board}"
    # The bookmark that points to its games, if not that one.
    own_bookmark: str = ""
    # Whether its games count as played, and as won or lost, with help or without.
    counted: bool = False
    has_best: bool = False
    # Whether every row but the last is given.
    one_try: bool = False
    # Whether a row must be able to be the code.
    rows_must_fit: bool = False
    # Whether its games have numbers, each of which has one result for good.
    numbered: bool = False
    # Whether its games are numbered by day, so that a higher number is a later game.
    dated: bool = False
    # Whether a lost game keeps its code hidden, so that it can be tried again.
    loss_hides_code: bool = False
    # Whether an ended game goes into the history. If not, it stays among the open games.
    kept: bool = True
    # Whether its games invite help, so that there is no cost to warn of.
    invites_help: bool = False

    @property
    def has_code(self) -> bool:
        """Whether its games hold a code, so that their clues are sure and they have a result."""
        return self.codemaker is not Codemaker.PLAYERS_WORD

    @property
    def is_contested(self) -> bool:
        """Whether the player plays against the game, and so has rows to review and to share."""
        return self.codemaker in (Codemaker.FIXED_CODE, Codemaker.ADVERSARY)

    @property
    def has_luck(self) -> bool:
        """Whether a clue can turn out well or badly by chance."""
        return self.codemaker is not Codemaker.ADVERSARY


Modes = Mapping[str, Mode]
"""The modes that this build knows, by name."""
