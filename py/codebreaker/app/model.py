"""All that the interface knows, and the kinds of value that features put into it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from codebreaker.app.html import Html
from codebreaker.app.look import Content, Look
from codebreaker.app.overlay import Choice, Overlay
from codebreaker.app.value import Value
from codebreaker.saves.bests import best_name
from codebreaker.saves.names import Characters
from codebreaker.saves.progress import Progress, merged
from codebreaker.saves.records import Play, Record, Table
from codebreaker.saves.safe_storage import Problem
from codebreaker.saves.settings import Settings
from codebreaker.saves.store import Store
from codebreaker.words import LANGUAGES, Words, words_for
from codebreaker.words.game import peg_marks
from codebreaker.work import StoreWork, Work

_Answer = TypeVar("_Answer")
_Kind = TypeVar("_Kind", bound="Companion")

Phrase = Callable[[Words], str]
"""Text that is put into words when it is drawn, so that it follows a change of language."""

Lit = tuple[tuple[int, tuple[int, ...]], ...]
"""Rows to light on the board, each with the slots to pick out, all counted from 1."""


class Notice(NamedTuple):
    """Something to tell the player in the message line."""

    words: Phrase
    # A refusal or a fault, rather than news.
    warning: bool = False
    lit: Lit = ()
    overlay: Overlay | None = None


class Happening(Enum):
    """What an input can do to the board."""

    PLACED = auto()
    REMOVED = auto()
    COPIED_ROW = auto()
    REDRAFTED = auto()
    NOTHING_TO_UNDO = auto()
    VALIDATED = auto()
    RESIGNED = auto()
    STARTED = auto()
    NOTED = auto()


class Event(NamedTuple):
    """What the last input did, for animations, tips and screen readers."""

    what: Happening
    slot: int = 0
    # What to announce, where the model does not show it.
    words: Phrase | None = None


class Device(NamedTuple):
    """What the browser offers."""

    language: str = "en"
    vibrates: bool = False
    # Whether there is room beside the board for the notebook.
    wide: bool = False
    # The page's address, for links to it.
    address: str = ""
    # Whether there seems to be a keyboard: there is a mouse, or a key has been pressed.
    has_keyboard: bool = True
    # Whether the last input came from it.
    typing: bool = False
    # None in a browser that cannot tell where a character ends.
    characters: Characters | None = None
    # The name of the build that is running, and whether a newer one has been downloaded.
    build: str = ""
    has_update: bool = False


class Moment(NamedTuple):
    """The world outside when a message is sent."""

    # Milliseconds on a clock that never jumps.
    at: float
    # Seconds since 1970.
    date: int
    chance: Random
    # Seconds by which the local clock is ahead of UTC.
    utc_offset: int = 0
    # Seconds that a change of the clocks will take off the rest of the local day.
    clock_change: int = 0

    def day_of(self, date: int) -> int:
        """Return the local day on which a time falls, counted from 1970."""
        return (date + self.utc_offset) // 86400

    @property
    def today(self) -> int:
        """The local day, counted from 1970."""
        return self.day_of(self.date)


class _LongWork(Value, ABC, Generic[_Answer]):
    # Whether later input depends on its answer, so that it must be finished first.
    urgent: ClassVar[bool] = False

    def answered(self, model: "Model", answer: _Answer) -> "Model":
        """Act on the answer. By default it is only remembered, for `Model.answer`."""
        return model._replace(answers={**model.answers, self: answer})


class Job(_LongWork[_Answer]):
    """Long work. Its fields are all that it is given, so equal jobs have equal answers."""

    @abstractmethod
    def work(self) -> Work[_Answer]:
        """Find the answer, yielding every few milliseconds. It may be dropped at any yield."""


class StoreJob(_LongWork[_Answer]):
    """A job that reads the store. Its answer is forgotten when any game changes."""

    @abstractmethod
    def work(self, store: Store) -> StoreWork[_Answer]:
        """Find the answer, yielding every few milliseconds: the share that is done, or None."""


AnyJob = Job[Any] | StoreJob[Any]


class Frame(Enum):
    """How much of a phone a dialog takes. Where there is room, each is a card in the middle."""

    # Only what it needs, under the thumb.
    SHEET = "sheet"
    # All of it.
    SCREEN = "screen"


class Dialog(Value, ABC):
    """A sheet over the board. It holds its own fields, and draws itself."""

    # Names its element, for style sheets.
    name: ClassVar[str]
    # Whether it speaks of a game, and so must close if another tab changes the board.
    about_a_game: ClassVar[bool] = False
    # Text with no control in it can be scrolled by keyboard only if it takes the focus.
    only_text: ClassVar[bool] = False
    frame: ClassVar[Frame] = Frame.SHEET

    @abstractmethod
    def draw(self, model: "Model", look: Look) -> Content:
        """Return its title and its parts."""

    def address(self) -> str:
        """Return the address that leads back to it, less the "#", if it has one of its own."""
        return ""

    def stage(self) -> object:
        """Name what it shows. When that changes, the focus starts again from its top."""
        return None

    def head(self, model: "Model", look: Look) -> list[Html]:
        """Draw what is seen beside Close in place of the title, which is then only read out."""
        return []

    def foot(self, model: "Model", look: Look) -> list[Html]:
        """Draw what stays under the thumb while the parts scroll."""
        return []

    def jobs(self, model: "Model") -> Iterable[AnyJob]:
        """List the jobs whose answers it shows."""
        return ()

    def typed(self, model: "Model", digit: int) -> "Model | None":
        """Answer a digit key."""
        return None

    def confirmed(self, model: "Model") -> "Model | None":
        """Answer an Enter that presses no button."""
        return None


class Voice:
    """What a referee or a companion can add to the screen of a game."""

    def jobs(self, model: "Model") -> Iterable[AnyJob]:
        """List the jobs whose answers it shows."""
        return ()

    def lines(self, model: "Model", look: Look) -> list[Html]:
        """Draw what it adds to the message line."""
        return []

    def end_card(self, model: "Model", look: Look) -> Html | None:
        """Draw a card between an ended game's result and its buttons."""
        return None

    def lit(self, model: "Model") -> Lit:
        """Name the rows that it speaks of."""
        return ()

    def overlay(self, model: "Model") -> Overlay | None:
        """Return what it lays over the board and the palette."""
        return None


class Companion(Value, Voice):
    """Something that stays beside the game for a while, such as a hint. It holds its own fields."""

    def settled(self, model: "Model") -> "Model":
        """React to a change of the model: bring itself up to date, or leave."""
        return model

    def panel(self, model: "Model", look: Look) -> list[Html]:
        """Draw what takes the place of the message line's usual text."""
        return []

    def chosen(self, model: "Model", choice: Choice) -> "Model | None":
        """Answer a tap on a peg, while its overlay takes taps."""
        return None

    def typed(self, model: "Model", digit: int) -> "Model | None":
        """Answer a digit key that would otherwise stand for a colour."""
        return None

    def confirmed(self, model: "Model") -> "Model | None":
        """Answer an Enter that would otherwise play the current row."""
        return None

    def dismissed(self, model: "Model") -> "Model | None":
        """Answer the Escape key, if it has anything to put away."""
        return None


class Model(NamedTuple):
    """The interface's state. Only `settings`, `table` and `progress` are saved."""

    settings: Settings
    # The game on screen, and the name of the bookmark that points to it.
    table: Table
    bookmark: str
    now: Moment
    device: Device = Device()
    linked_language: str | None = None
    progress: Mapping[str, int] = {}
    bests: Mapping[str, int] = {}
    # The id of today's game, until it has a result.
    due: str = ""
    dialog: Dialog | None = None
    # These four last until the next input.
    notice: Notice | None = None
    event: Event | None = None
    # The row, from 1, whose clue is being put into words.
    reading: int | None = None
    # The slot whose peg the last input tapped: another tap removes it.
    armed: int | None = None
    # News about storage, which stays in the message line until a row is validated.
    storage_news: Problem | None = None
    # Why changes are not being saved, for as long as they are not.
    unsaved: Problem | None = None
    validated_at: float | None = None
    notebook_open: bool = False
    companions: tuple[Companion, ...] = ()
    # A job that the player has set going, as opposed to one that a view is waiting for.
    request: AnyJob | None = None
    # An import. Unlike a request, it goes on to its end whatever the player does meanwhile.
    importing: AnyJob | None = None
    answers: Mapping[Value, object] = {}
    # Effects not yet carried out. Only `app.effects` touches it.
    outbox: tuple[Value, ...] = ()

    @property
    def record(self) -> Record:
        """The game on screen, with its identity and mode."""
        return self.table.record

    @property
    def game(self) -> Play:
        """The rules and turns of the game on screen."""
        return self.table.record.game

    @property
    def best(self) -> int | None:
        """The fewest rows of an unaided win in the mode and size of the game on screen."""
        return self.bests.get(best_name(self.record.mode, self.game.rules))

    @property
    def due_elsewhere(self) -> bool:
        """Whether today's game has no result, and is not the one on screen."""
        return self.due not in ("", self.record.id)

    @property
    def pencil_on(self) -> bool:
        """Whether the player has turned note-taking on."""
        return self.table.pencil

    @property
    def language(self) -> str:
        """The language in use: the link's, else the setting's, else the browser's."""
        chosen = self.settings.language
        return self.linked_language or (chosen if chosen in LANGUAGES else self.device.language)

    @property
    def marks(self) -> str:
        """The style of the marks on the pegs."""
        chosen = self.settings.marks
        return LANGUAGES[self.language].marks if chosen == "auto" else chosen

    @property
    def look(self) -> Look:
        """How to put this model into words."""
        marks = self.marks
        say = words_for(self.language, marks == "numbers")
        return Look(say, peg_marks(say, marks))

    def happened(self, *kinds: Happening) -> bool:
        """Whether the last input did one of these things."""
        return self.event is not None and self.event.what in kinds

    def with_table(self, table: Table) -> "Model":
        """Return the model with the table on screen replaced."""
        return self._replace(table=table)

    def with_record(self, record: Record) -> "Model":
        """Return the model with the game on screen replaced, and its draft and notes kept."""
        return self.with_table(self.table._replace(record=record))

    def with_progress(self, progress: Progress) -> "Model":
        """Return the model with some counters raised. None is ever lowered."""
        return self._replace(progress=merged(self.progress, progress))

    def answer(self, job: Job[_Answer] | StoreJob[_Answer]) -> _Answer | None:
        """Return a job's answer, or None while it is being worked out."""
        return cast("_Answer | None", self.answers.get(job))

    def companion(self, kind: type[_Kind]) -> _Kind | None:
        """Return the companion of a kind, if there is one."""
        return next((one for one in self.companions if isinstance(one, kind)), None)

    def with_companion(self, companion: Companion) -> "Model":
        """Return the model with this companion in place of any other of its kind."""
        others = self.without_companion(type(companion)).companions
        return self._replace(companions=(*others, companion))

    def without_companion(self, kind: type[Companion]) -> "Model":
        """Return the model with no companion of a kind."""
        kept = tuple(one for one in self.companions if not isinstance(one, kind))
        return self._replace(companions=kept)
