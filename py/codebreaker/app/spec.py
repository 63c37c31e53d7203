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


class TableSpec(NamedTuple):
    """A place that keeps one game between visits."""

    name: str
    title: Phrase
    # The mode of its games; None if it shows games of any.
    mode: Mode | None = None
    # Its board, if it always has the same.
    rules: Rules | None = None
    # Whether it deals itself a random code, and so is never empty.
    deals: bool = False
    # The address that leads to it, less the "#". Without one, it has "level=" and its name.
    own_address: str = ""
    # Whether that address goes on with the number of the game.
    address_has_number: bool = False
    # If its game changes at midnight: the day, counted from 1970, whose game is number 0.
    day_zero: int | None = None

    @property
    def address(self) -> str:
        """The address that leads to it."""
        return self.own_address or f"level={self.name}"


class Spec(NamedTuple):
    """What the rest of the game may know of a feature before it is imported."""

    entrances: tuple[Entrance, ...] = ()
    tables: tuple[TableSpec, ...] = ()
    # The modes whose games it referees.
    modes: tuple[Mode, ...] = ()
    # The addresses that it reads itself, by the word before their "=".
    links: tuple[str, ...] = ()
    # When its standing companion is wanted.
    watches: Callable[[Model], bool] | None = None
    # Whether it draws a card at the top of the Play sheet.
    has_card: bool = False
    # The tables that have a tile there.
    tiles: tuple[TableSpec, ...] = ()


def table_for_each_level(mode: Mode, title: Phrase) -> tuple[TableSpec, ...]:
    """Describe a mode's four tables, with addresses such as #strict=hard."""

    def table(level: str, rules: Rules) -> TableSpec:
        return TableSpec(
            mode.home.format(board=level),
            lambda say: f"{title(say)} · {board_title(say, level)}",
            mode,
            rules,
            deals=True,
            own_address=f"{mode.name}={level}",
        )

    return tuple(table(level, rules) for level, rules in LEVELS.items())


# Shows a finished game of any mode, so that looking at one disturbs no other.
HISTORY = TableSpec("history", lambda say: say("History"))
