"""One thing to do on a lesson's board: what it shows, and where each move leads."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import Literal, NamedTuple

from codebreaker.app.bookkeeping import signs_of
from codebreaker.app.messages import Message
from codebreaker.app.model import AnyJob, Dialog, Lit, Model
from codebreaker.app.overlay import Overlay, Sign
from codebreaker.app.value import Value
from codebreaker.board.asking.attempts import Attempt
from codebreaker.board.asking.card import Chip, CoachCard
from codebreaker.board.asking.notes import with_entered
from codebreaker.board.overlays import Taps
from codebreaker.coach.factbits import FactBits, facts_of
from codebreaker.coach.reasoning.settling import Group
from codebreaker.rules import Row, Rules, Turn
from codebreaker.rules.scoring import Earning
from codebreaker.saves.records import Draft, Table
from codebreaker.words import Words

MoveKind = Literal[
    "colour", "peg", "row", "slot", "number", "group", "pencil", "undo", "guess",
    "hint", "onward", "again", "show", "next",
]  # fmt: skip
# The first gets a reply and the second a smaller step. Any more, and the answer is shown.
_MISSES_REPLIED_TO = 2


class Move(NamedTuple):
    """A press. A peg has a row and a slot, and everything counts from 1."""

    kind: MoveKind
    numbers: tuple[int, ...] = ()


class TakesMoves(Dialog):
    """The dialog that tasks are drawn in."""

    @abstractmethod
    def moved(self, model: Model, made: Move) -> Model | None:
        """Answer a move."""


def move(kind: MoveKind, *numbers: int) -> Message:
    """Make the message of a move."""
    return Message(f"lesson-{kind}", " ".join(map(str, numbers)), _moved, (Move(kind, numbers),))


def _moved(model: Model, made: Move) -> Model | None:
    return model.dialog.moved(model, made) if isinstance(model.dialog, TakesMoves) else None


EVERY_TAP = Taps(partial(move, "colour"), partial(move, "peg"), partial(move, "row"))
COLOUR_TAPS = Taps(colour=EVERY_TAP.colour)
PEG_TAPS = Taps(peg=EVERY_TAP.peg)


class Desk(NamedTuple):
    """An exercise as far as the player has got. Its table is never saved."""

    table: Table
    # Whether an answer was wrong or was shown, so that the exercise does not count.
    spoilt: bool = False
    # The rest describe the task in hand.
    outcome: Literal["open", "found", "shown"] = "open"
    misses: int = 0
    # The wrong answer that is being replied to.
    said: tuple[int, ...] = ()
    attempt: Attempt = Attempt()
    hinted: bool = False
    # What the last move picked up: a slot of the draft, or a group's row.
    held: int | None = None

    @property
    def done(self) -> bool:
        """Whether the task in hand is over."""
        return self.outcome != "open"

    @property
    def rules(self) -> Rules:
        """The board's rules."""
        return self.table.record.game.rules

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The played rows."""
        return self.table.record.game.turns

    @property
    def notes(self) -> tuple[Sign, ...]:
        """The notes, less what a game would fill in from them, which here is the player's work."""
        signs = signs_of(self.table.notebook) if self.table.playing else ()
        return tuple(one for one in signs if not one.implied or (one.slot and not one.present))

    def missed(self, said: tuple[int, ...]) -> "Desk":
        """Count a wrong answer."""
        return self._replace(spoilt=True, misses=self.misses + 1, said=said)

    def noting(self, facts: FactBits) -> "Desk":
        """Enter some facts in the notes."""
        notebook = with_entered(self.rules, self.table.notebook, facts_of(facts))
        return self._replace(table=self.table._replace(notebook=notebook))

    def drafting(self, row: Row) -> "Desk":
        """Set out a draft, with its first empty slot selected."""
        draft = Draft(row, row.index(None) if None in row else 0)
        return self._replace(table=self.table._replace(draft=draft))

    def playing(self, row: Row) -> "Desk":
        """Play a row."""
        played = Table.lay(self.table.record.after(row, 0))
        return self._replace(table=played._replace(notebook=self.table.notebook))


class Scene(NamedTuple):
    """What a task puts on the board, and which parts of it take taps."""

    taps: Taps = Taps()
    overlay: Overlay = Overlay()
    lit: Lit = ()
    palette: bool = True
    draft: bool = False
    # The buttons under the palette.
    tools: tuple[MoveKind, ...] = ("show",)
    # With the code in view: what the one row's pegs earned, and whether its clue is still to come.
    earned: tuple[Earning, ...] = ()
    unscored: bool = False
    # A group, and the row that it hangs from.
    group: tuple[Group, int] | None = None
    # Rows to choose from.
    offered: tuple[Row, ...] = ()


class Task(Value, ABC):
    """It holds no state: that is all on the `Desk`."""

    @abstractmethod
    def card(self, say: Words, desk: Desk, model: Model) -> CoachCard:
        """Say what to do, or reply."""

    @abstractmethod
    def scene(self, desk: Desk) -> Scene:
        """Return what the board shows."""

    @abstractmethod
    def moved(self, desk: Desk, made: Move, model: Model) -> Desk | None:
        """Answer a move while the task is open. None passes over it."""

    def opened(self, desk: Desk) -> Desk:
        """Set the board out for this task."""
        return desk

    def closed(self, desk: Desk) -> Desk:
        """Put the task's result on the board."""
        return desk

    def jobs(self, desk: Desk) -> Iterable[AnyJob]:
        """List the jobs that its card waits for."""
        return ()

    def found(self, desk: Desk) -> Desk:
        """End with the player's right answer."""
        return self.closed(desk._replace(outcome="found", said=()))

    def shown(self, desk: Desk) -> Desk:
        """End by giving the answer."""
        return self.closed(desk._replace(outcome="shown", spoilt=True, said=()))

    def wrong(self, desk: Desk, said: tuple[int, ...]) -> Desk:
        """Take a wrong answer."""
        return desk.missed(said) if desk.misses < _MISSES_REPLIED_TO else self.shown(desk)


def asking_card(heading: str, text: str, numbers: Iterable[int] = ()) -> CoachCard:
    """Make the card of an open task."""
    answers = tuple(Chip(move("number", number), str(number)) for number in numbers)
    return CoachCard(heading, text, answers=answers, question=True)


def closing_card(say: Words, heading: str, text: str, desk: Desk) -> CoachCard:
    """Make the card of a task that is over."""
    right = desk.outcome == "found"
    return CoachCard(heading, f"{say('Yes!')} {text}" if right else text, right=right)
