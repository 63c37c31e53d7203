"""What every exercise can do, and what the runner needs in order to draw one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from codebreaker.app.model import Lit
from codebreaker.app.overlay import Sign
from codebreaker.app.value import Value
from codebreaker.coach.reasoning.questions import Answer
from codebreaker.coach.work import Work
from codebreaker.rules import Row, Rules, Turn
from codebreaker.rules.dice import Dice
from codebreaker.rules.scoring import Earning
from codebreaker.words import Words


class Pick(Enum):
    """How an exercise is answered."""

    # A colour, on the palette or in a played row: (colour,).
    COLOUR = auto()
    # A played peg: (colour, slot).
    PEG = auto()
    # A slot of the hidden code: (slot,).
    SLOT = auto()
    # The clue of a played row: (row,).
    CLUE = auto()
    # One of some clues on offer: (exact, misplaced).
    SCORE = auto()
    # One of some rows on offer: its pegs.
    ROW = auto()
    # A row that the player builds: its pegs.
    BUILD = auto()


class Scene(NamedTuple):
    """What a board shows."""

    rules: Rules
    turns: tuple[Turn, ...]
    # What is seen in the code's place, if it is not hidden.
    code: Row | None = None
    # Whether that row is only under test.
    supposed: bool = False
    # A row that has no clue yet.
    unscored: Row | None = None
    # What each peg of the last row earned.
    earned: tuple[Earning, ...] = ()
    # The codes that still fit, where they are listed.
    codes: tuple[Row, ...] = ()
    signs: tuple[Sign, ...] = ()
    lit: Lit = ()
    fits: tuple[bool | None, ...] = ()


class Slide(NamedTuple):
    """At most two sentences of `words.rich`, and the board that goes with them."""

    text: str
    scene: Scene


class Exercise(Value, ABC):
    """One question about a position."""

    rules: Rules
    turns: tuple[Turn, ...]
    pick: Pick
    # Everything that can be tapped. It is empty if the player builds a row.
    options: tuple[Answer, ...]
    # A right answer, for a worked example.
    solution: Answer

    @property
    def ringed(self) -> bool:
        """Whether only a few of the pegs or colours are offered, each with a ring."""
        return False

    def offers(self, answer: Answer) -> bool:
        """Whether a tap is an answer at all."""
        return self.pick is Pick.BUILD or answer in self.options

    @abstractmethod
    def accepts(self, answer: Answer) -> bool:
        """Whether an answer is right."""

    @abstractmethod
    def question(self, say: Words) -> str:
        """Ask, in rich text."""

    @abstractmethod
    def explanation(self, say: Words, answer: Answer) -> list[Slide]:
        """Show why a right answer is right."""

    @abstractmethod
    def refutation(self, say: Words, answer: Answer) -> Slide:
        """Show that a wrong answer is wrong."""

    def worked(self, say: Words) -> list[Slide]:
        """Answer it for the player, as an example."""
        return self.explanation(say, self.solution)

    def scene(self) -> Scene:
        """Return what is shown with the question."""
        return Scene(self.rules, self.turns)

    def where_to_look(self) -> Lit:
        """Name the rows that a hint lights."""
        return ()


class Recipe(Value, ABC):
    """Describes exercises of one form and difficulty."""

    @abstractmethod
    def attempt(self, dice: Dice) -> Work[Exercise | None]:
        """Draw a position, and return its exercise if it makes a good one."""

    def make(self, seed: int, unlike: Sequence[Exercise] = ()) -> Work[Exercise]:
        """Make an exercise, the same for a seed on every machine."""
        dice = Dice(seed)
        while not (exercise := (yield from self.attempt(dice))) or exercise in unlike:
            yield
        return exercise
