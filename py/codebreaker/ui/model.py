"""All that the interface knows, and the messages and effects by which it changes."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from codebreaker.rules import Game, Row, Turn
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.records import Table
from codebreaker.saves.settings import Settings
from codebreaker.words import LANGUAGES

if TYPE_CHECKING:
    from codebreaker.coach.facts import Fact
    from codebreaker.coach.review import RowReview
    from codebreaker.coach.steps import Step
    from codebreaker.modes.statistics import Summary

Report = tuple["RowReview", tuple["Step", ...]]


class Note(NamedTuple):
    """Something to tell the player, kept as data so that it follows a change of language."""

    kind: str
    number: int = 0


class Device(NamedTuple):
    """What the browser offers."""

    language: str = "en"
    vibrates: bool = False
    # Whether there is room beside the board for the notebook and the review.
    wide: bool = False
    # The page's address, for links to it.
    address: str = ""
    # Seconds by which the local clock is ahead of UTC.
    utc_offset: int = 0


class Job(NamedTuple):
    """Long work that the screen waits for. It is dropped as soon as the model wants another."""

    kind: str
    subject: str
    number: int


class History(NamedTuple):
    """The finished games, by group, as a job read them."""

    job: Job
    groups: Mapping[str, "Summary"]


class Stage(IntEnum):
    """How much of a hint has been given away."""

    THINKING = 0
    ROWS = 1
    REASON = 2
    ROW = 3


class Hint(NamedTuple):
    """A deduction; or, with no step, a wrong mark; or, with no facts either, just a row to play."""

    stage: Stage = Stage.THINKING
    rows: tuple[int, ...] = ()
    facts: tuple["Fact", ...] = ()
    step: "Step | None" = None
    shown: bool = True


class Coaching(NamedTuple):
    """What the coach has been asked, and has answered, about one position of one game."""

    game: str = ""
    turns: tuple[Turn, ...] = ()
    told: frozenset["Fact"] = frozenset()
    hint: Hint | None = None
    suggestion: Row = ()
    codes_left: int | None = None
    conflict: tuple[int, ...] = ()
    reviewing: bool = False
    reports: tuple[Report, ...] = ()


class Model(NamedTuple):
    """The interface's state. Only `settings` and `tables` are saved."""

    settings: Settings
    tables: Mapping[str, Table]
    table_name: str
    device: Device = Device()
    linked_language: str | None = None
    dialog: str | None = None
    # Shown in the message line until the next input.
    note: Note | None = None
    # News about storage, which stays in the message line until a row is validated.
    notice: Note | None = None
    # What the last input did, for animations and screen readers.
    event: Note | None = None
    # The slot whose peg the last input tapped: another tap removes it.
    armed: int | None = None
    validated_at: float | None = None
    # The kind of note that says why changes are not being saved, for as long as they are not.
    unsaved: str | None = None
    notebook_open: bool = False
    coaching: Coaching = Coaching()
    # The local date, in days since 1970.
    today: int = 0
    # What has been chosen in the open dialog.
    form: Mapping[str, str] = {}
    request: Job | None = None
    history: History | None = None
    skills: Mapping[str, int] = {}

    @property
    def table(self) -> Table:
        """The table on screen."""
        return self.tables[self.table_name]

    @property
    def game(self) -> Game | Transcript:
        """The game on screen."""
        return self.table.record.game

    @property
    def language(self) -> str:
        """The language in use: the link's, else the setting's, else the browser's."""
        chosen = self.settings.language
        return self.linked_language or (chosen if chosen in LANGUAGES else self.device.language)

    @property
    def marks(self) -> str:
        """The style of the pegs' marks."""
        chosen = self.settings.marks
        return LANGUAGES[self.language].marks if chosen == "auto" else chosen

    def with_table(self, table: Table) -> "Model":
        """Return the model with the table on screen replaced."""
        return self._replace(tables={**self.tables, self.table_name: table})


class Moment(NamedTuple):
    """The world outside when a message is sent."""

    # Milliseconds on a clock that never jumps.
    at: float
    # Seconds since 1970.
    date: int
    chance: Random
    # The local date, in days since 1970.
    today: int


class Message(NamedTuple):
    """An input: a control's `data-action` and `data-value`. Rows and slots count from 1."""

    action: str
    value: str = ""

    @property
    def numbers(self) -> list[int]:
        """The value's numbers."""
        return [int(number) for number in self.value.split()]


class Effect(NamedTuple):
    """Something for the session or the browser to do.

    The session does "erase", "deal", "find-best" and "then", which sends its value as the next
    message, and must be an update's only effect.
    """

    kind: str
    value: str = ""


Update = tuple[Model, list[Effect]]
Handler = Callable[[Model, Message, Moment], Update]
# The player may tap while a job runs, so it returns a change to make to the model of that time.
Change = Callable[[Model], Model]
