"""The part of a feature that is imported only when it is first used."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from codebreaker.app.html import Html
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.app.model import AnyJob, Companion, Model, Voice
from codebreaker.app.spec import Entrance
from codebreaker.rules import Row
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record
from codebreaker.words import Words


class NextStep(NamedTuple):
    """Something to do once a game has ended, as a button."""

    sends: Message
    label: str
    icon: str = ""


class Referee(Voice, ABC):
    """Runs the games of one mode. `board.referee.BoardReferee` is the ordinary one."""

    # Whether there is a hidden code to take notes about.
    allows_notes = True

    @abstractmethod
    def validate(self, model: Model) -> Model:
        """Answer the main button."""

    @abstractmethod
    def next_game(self, model: Model) -> Model:
        """Answer "New game"."""

    @abstractmethod
    def game_title(self, say: Words, record: Record) -> str:
        """Name one game, for the history, a question or a shared result."""

    @abstractmethod
    def result(self, say: Words, record: Record) -> str:
        """State how a game ended."""

    @abstractmethod
    def praise(self, say: Words, model: Model) -> str:
        """Say what went well in a game that has been judged."""

    @abstractmethod
    def standing(self, say: Words, model: Model) -> str:
        """Return the line under the result."""

    @abstractmethod
    def link_to_share(self, model: Model) -> str:
        """Return the address, less the "#", at which others can play the game on screen."""

    def address(self, model: Model) -> str:
        """Return the address of the game on screen, if it has one apart from its bookmark's."""
        return ""

    def main_label(self, say: Words) -> str:
        """Say what the main button does."""
        return say("Guess")

    def next_step(self, say: Words, model: Model) -> NextStep | None:
        """Choose the main button of an ended game. It replaces any other with its action."""
        return None

    def end_card_room(self, record: Record) -> int:
        """Return the height of `end_card` with its margins, in pixels, for the loader to leave."""
        return 0

    def read_clue(self, model: Model, row: int) -> Model:
        """Answer a tap on the clue of a row, counted from 1."""
        return model._replace(reading=row)

    def revealed(self, model: Model) -> Row | None:
        """Return the code, once the player may see it."""
        return model.record.revealed

    def heading(self, say: Words, record: Record) -> str:
        """Name a game for the top of the page, where its bookmark's title would say too little."""
        return ""

    def end_labels(self, say: Words) -> Mapping[str, str]:
        """Rename some of the usual buttons of an ended game, by their actions."""
        return {}

    def board_attributes(self, model: Model) -> Mapping[str, str]:
        """Return what it adds to the board's element."""
        return {}

    def on_arrival(self, model: Model) -> Model:
        """React to this game coming on screen, or to midnight passing while it is."""
        return model


class Card:
    """A part of the Play sheet that a feature draws for itself."""

    def draw(self, model: Model, look: Look) -> Html | None:
        """Draw it."""
        return None

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """List the jobs whose answers it shows."""
        return ()

    def leads_to(self, model: Model, record: Record) -> bool:
        """Whether it leads to a game under way, which the sheet then need not list."""
        return False


class Feature(NamedTuple):
    """Answers for each thing that the feature's spec promised."""

    entrances: Mapping[Entrance, Message] = {}
    referees: Mapping[Mode, Referee] = {}
    # Each makes a message of an address's argument.
    links: Mapping[str, Callable[[str], Message]] = {}
    # Present whenever the spec `watches`.
    companion: Companion = Companion()
    # Drawn if the spec `has_card`.
    card: Card = Card()
