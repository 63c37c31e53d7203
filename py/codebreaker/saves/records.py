"""The things that are kept: games, and the table at which each is played."""

from dataclasses import replace
from random import Random
from typing import NamedTuple, Self

from codebreaker.rules import Game, Row, Rules, Status
from codebreaker.rules.levels import BOARDS
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.notebook import Notebook


class Record(NamedTuple):
    """A game with an identity. Times are seconds since 1970, UTC."""

    id: str
    game: Game | Transcript
    started: int
    ended: int | None = None
    mode: str = "level"
    helped: bool = False

    @classmethod
    def draw(cls, rules: Rules, chance: Random, now: int) -> Self:
        """Start a game on a code drawn at random."""
        return cls.start(Game(rules, rules.draw_code(chance)), chance, now)

    @classmethod
    def start(cls, game: Game | Transcript, chance: Random, now: int) -> Self:
        """Give a game an identity."""
        return cls(f"{chance.getrandbits(64):016x}", game, now)

    @property
    def number(self) -> int:
        """The number of a day or a puzzle, which ends its id."""
        digits = self.id.partition("-")[2]
        return int(digits) if digits.removeprefix("-").isdecimal() else 0

    @property
    def given(self) -> int:
        """How many rows were there before the player began."""
        return self.game.rules.rows - 1 if self.mode == "puzzle" else 0

    @property
    def board(self) -> str:
        """The name of the board whose rules the game has. A puzzle has fewer rows than its own."""
        rules = self.game.rules
        for name, board in BOARDS.items():
            if rules == board or (self.given and rules == replace(board, rows=rules.rows)):
                return name
        return "custom"

    @property
    def full_rules(self) -> Rules:
        """The rules for playing this code as a whole game, which a puzzle's are not."""
        board = BOARDS.get(self.board, self.game.rules)
        return board if board.rows > self.given else self.game.rules

    @property
    def counts(self) -> bool:
        """Whether this game goes towards the player's best."""
        return self.mode == "level" and not self.helped


class Draft(NamedTuple):
    """The current row, and the index of its selected slot."""

    row: Row
    selected: int = 0


class Table(NamedTuple):
    """A game on the board, which stays there when it ends, until the next is started."""

    record: Record
    draft: Draft
    undo: tuple[Draft, ...] = ()
    # Derived from the finished games, and kept here so that no start has to read them all.
    best: int | None = None
    notebook: Notebook = ()

    @classmethod
    def lay(cls, record: Record, best: int | None = None) -> Self:
        """Put a game on the board with an empty draft, counting it towards `best` if won."""
        game = record.game
        if game.status is Status.WON and record.counts:
            best = min(len(game.turns), best or game.rules.rows)
        return cls(record, Draft((None,) * game.rules.pegs), (), best)

    @property
    def playing(self) -> bool:
        """Whether the game goes on."""
        return self.record.game.status is Status.PLAYING

    @property
    def under_way(self) -> bool:
        """Whether the game goes on, and the player has validated a row of it."""
        return self.playing and len(self.record.game.turns) > self.record.given

    @property
    def untouched(self) -> bool:
        """Whether replacing this table would lose nothing that the player did."""
        return self.playing and not (self.under_way or any(self.draft.row) or self.notebook)
