"""The things that are kept: games, and the table at which each is played."""

from random import Random
from typing import NamedTuple, Self

from codebreaker.rules import Game, Row, Rules, Status
from codebreaker.saves.notebook import Notebook


class Record(NamedTuple):
    """A game with an identity. Times are seconds since 1970, UTC."""

    id: str
    game: Game
    started: int
    ended: int | None = None
    mode: str = "level"
    helped: bool = False

    @classmethod
    def draw(cls, rules: Rules, chance: Random, now: int) -> Self:
        """Start a game on a code drawn at random."""
        return cls.start(Game(rules, rules.draw_code(chance)), chance, now)

    @classmethod
    def start(cls, game: Game, chance: Random, now: int) -> Self:
        """Give a game an identity."""
        return cls(f"{chance.getrandbits(64):016x}", game, now)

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
    def untouched(self) -> bool:
        """Whether replacing this table would lose nothing that the player did."""
        return self.playing and not self.record.game.turns and not any(self.draft.row)
