"""A spec: the few lines about a feature that are read at every start."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from codebreaker.app.model import AnyJob, Model, Phrase
from codebreaker.rules import LEVELS, Rules
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record
from codebreaker.words import Words
from codebreaker.words.game import board_title


class Place(Enum):
    """Where a feature's button can go."""

    TITLE = auto()
    HEADER = auto()
    # Beside the main button, during a game.
    DOCK = auto()
    # Around "New game", once a game has ended.
    END = auto()
    MENU = auto()
    # On the Play sheet, under the tiles: ways with progress to show, then any other.
    PATHS = auto()
    WAYS = auto()
    # Behind its last row.
    MORE_WAYS = auto()
    # Under the line that greets a new player, until there is any progress.
    WELCOME = auto()
    # After the warning that storage is full.
    STORAGE_FULL = auto()
    # Wherever another feature chooses to draw or send it.
    ELSEWHERE = auto()


class Entrance(NamedTuple):
    """A button that leads into a feature, and can be drawn without importing it."""

    place: Place
    # Its `data-action` and `data-value`.
    action: str
    value: str
    label: Phrase
    icon: str = ""
    key: str = ""
    # A second line, where there is room for one.
    detail: Callable[[Model, Words], str] = lambda _model, _say: ""
    # How many of its parts are done, and how many there are.
    tally: Callable[[Model], tuple[int, int] | None] = lambda _: None
    # The jobs whose answers `detail` and `tally` need. A dialog that shows them waits for these.
    jobs: tuple[AnyJob, ...] = ()
    shown: Callable[[Model], bool] = lambda _: True
    # Whether it is the main button after this game, unless the referee has chosen one.
    leads: Callable[[Record], bool] = lambda _: False


class Bookmark(NamedTuple):
    """A name that points to one game: a level's, or the latest of some kind."""

    name: str
    title: Phrase
    # The mode of its games; None if it points to games of any.
    mode: Mode | None = None
    # Its board, if it always has the same.
    rules: Rules | None = None
    # Whether it deals itself a random code when it has no game.
    deals: bool = False
    # The address that leads to it, less the "#". Without one, it has "level=" and its name.
    own_address: str = ""

    @property
    def address(self) -> str:
        """The address that leads to it."""
        return self.own_address or f"level={self.name}"


class Spec(NamedTuple):
    """What the rest of the game may know of a feature before it is imported."""

    entrances: tuple[Entrance, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    # The modes whose games it referees.
    modes: tuple[Mode, ...] = ()
    # The addresses that it reads itself, by the word before their "=".
    links: tuple[str, ...] = ()
    # When its standing companion is wanted.
    watches: Callable[[Model], bool] | None = None
    # Whether it draws a card at the top of the Play sheet.
    has_card: bool = False


def bookmark_for_each_level(mode: Mode, title: Phrase) -> tuple[Bookmark, ...]:
    """Describe a mode's four bookmarks, with addresses such as #strict=hard."""

    def bookmark(level: str, rules: Rules) -> Bookmark:
        return Bookmark(
            mode.home.format(board=level),
            lambda say: f"{title(say)} · {board_title(say, level)}",
            mode,
            rules,
            deals=True,
            own_address=f"{mode.name}={level}",
        )

    return tuple(bookmark(level, rules) for level, rules in LEVELS.items())


# Points to an old game, so that looking at one leaves its level pointing to the game in play.
HISTORY = Bookmark("history", lambda say: say("History"))
