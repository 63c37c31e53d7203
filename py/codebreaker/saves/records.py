"""What is kept of a game: its record, and its table, which adds the draft and the notes."""

from dataclasses import replace
from random import Random
from typing import NamedTuple, Self

from codebreaker.rules import Game, Row, Rules, Status
from codebreaker.rules.levels import BOARDS
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.modes import Mode
from codebreaker.saves.notebook import NOTE_UNDO_STEPS, Notebook, opened

Play = Game | Transcript
"""Rules, turns and a status, whoever makes the code. For the code, ask `Record.revealed`."""


def number_in(identity: str) -> int:
    """Return the number that ends a game's id, or 0."""
    digits = identity.partition("-")[2]
    return int(digits) if digits.removeprefix("-").isdecimal() else 0


class Record(NamedTuple):
    """A game with an identity. Times are seconds since 1970, UTC."""

    id: str
    game: Play
    mode: Mode
    started: int
    ended: int | None = None
    helped: bool = False
    # How hard it is, from 1, where that takes the coach to find out; otherwise 0.
    grade: int = 0
    # The links that brought friends' rows on this code, the latest last. Expect any text.
    rivals: tuple[str, ...] = ()

    @classmethod
    def draw(cls, rules: Rules, mode: Mode, chance: Random, now: int) -> Self:
        """Start a game on a code drawn at random."""
        return cls.start(Game(rules, rules.draw_code(chance)), mode, chance, now)

    @classmethod
    def start(cls, game: Play, mode: Mode, chance: Random, now: int) -> Self:
        """Give a game an identity."""
        return cls(f"{chance.getrandbits(64):016x}", game, mode, now)

    def after(self, row: Row, now: int) -> Self:
        """Return the record once its code has scored a row."""
        if not isinstance(self.game, Game):
            raise TypeError("only the player can score this game's rows")
        game = self.game.play(row)
        return self._replace(game=game, ended=None if game.status is Status.PLAYING else now)

    def resigned(self, now: int) -> Self:
        """Return the record given up. A game with no code cannot be, and stays as it is."""
        if not isinstance(self.game, Game):
            return self
        return self._replace(game=self.game.resign(), ended=now)

    @property
    def is_result(self) -> bool:
        """Whether it has ended, and belongs in the history."""
        return self.ended is not None and self.mode.kept

    @property
    def revealed(self) -> Row | None:
        """The code, once the game has ended, if it is known and not kept back."""
        game = self.game
        shown = game.status is not Status.PLAYING and not self.hides_code
        return game.code if shown and all(game.code) else None

    @property
    def hides_code(self) -> bool:
        """Whether it has ended, and its code is kept back for another try."""
        return self.mode.loss_hides_code and self.game.status is Status.LOST

    @property
    def has_fixed_id(self) -> bool:
        """Whether this game has the same id for everyone, as a day, a puzzle or a link has."""
        return "-" in self.id and not self.mode.has_best

    @property
    def number(self) -> int:
        """The number of a day or a puzzle, which ends its id."""
        return number_in(self.id)

    @property
    def given(self) -> int:
        """How many rows were there before the player began."""
        return self.game.rules.rows - 1 if self.mode.one_try else 0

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
    def home(self) -> str:
        """The name of the bookmark for the games that follow this one, and that it counts with."""
        return self.mode.home.format(board=self.board)

    @property
    def bookmark(self) -> str:
        """The name of the bookmark that points to this game while it is being played."""
        return self.mode.own_bookmark or self.home

    @property
    def lost_in_play(self) -> bool:
        """Whether it was lost after the player had played a row of it."""
        return self.game.status is Status.LOST and len(self.game.turns) > self.given

    @property
    def can_be_best(self) -> bool:
        """Whether a win goes towards the player's best."""
        return self.mode.has_best and not self.helped


class Draft(NamedTuple):
    """The current row, and the index of its selected slot."""

    row: Row
    selected: int = 0


Memos = tuple[tuple[str, str], ...]
"""Texts that features keep with the game in play, by name. A reader must expect any text."""


class Table(NamedTuple):
    """A game with all that the player has added to it. It is saved as one value."""

    record: Record
    draft: Draft
    undo: tuple[Draft, ...] = ()
    notebook: Notebook = ()
    memos: Memos = ()
    notebook_undo: tuple[Notebook, ...] = ()
    # The pegs that the notes put into this row, and that the player has not placed since.
    carried: Row = ()
    # Whether taps make notes.
    pencil: bool = False

    @classmethod
    def lay(cls, record: Record) -> Self:
        """Give a game an empty draft, and no notes."""
        return cls(record, Draft((None,) * record.game.rules.pegs))

    def with_notes(self, notebook: Notebook) -> Self:
        """Return the table with other notes, in a way that undo can take back."""
        rules = self.record.game.rules
        if opened(notebook, rules) == opened(self.notebook, rules):
            return self
        steps = (*self.notebook_undo, self.notebook)[-NOTE_UNDO_STEPS:]
        blank = notebook == opened((), rules)
        return self._replace(notebook=() if blank else notebook, notebook_undo=steps)

    def memo(self, name: str) -> str:
        """Return the text kept under a name, or an empty one."""
        return next((text for key, text in self.memos if key == name), "")

    def with_memo(self, name: str, text: str) -> Self:
        """Return the table with a text kept under a name. An empty text removes it."""
        memos = {**dict(self.memos), name: text}
        return self._replace(memos=tuple(sorted(item for item in memos.items() if item[1])))

    @property
    def playing(self) -> bool:
        """Whether the game goes on."""
        return self.record.game.status is Status.PLAYING

    @property
    def under_way(self) -> bool:
        """Whether the game goes on, and the player has validated a row of it."""
        return self.playing and len(self.record.game.turns) > self.record.given

    @property
    def begun(self) -> bool:
        """Whether the game goes on, and has a row, a peg or a note of the player's, or help."""
        worked_on = any(self.draft.row) or self.notebook or self.record.helped or self.under_way
        return bool(worked_on) and self.playing

    @property
    def untouched(self) -> bool:
        """Whether the game goes on, and has only been looked at."""
        return self.playing and not self.begun

    @property
    def worth_keeping(self) -> bool:
        """Whether a game with no result is kept when the player turns to another."""
        return self.begun or not self.record.mode.kept
