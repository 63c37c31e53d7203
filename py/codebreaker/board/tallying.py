"""A row set against the played ones: the game's one picture of whether it fits.

Its words import the coach, so only features import it.
"""

from typing import NamedTuple

from codebreaker.app.model import Lit, Model, Notice
from codebreaker.app.overlay import Overlay
from codebreaker.rules import Row, Rules, Turn, format_row
from codebreaker.rules.tallies import Tallies, colour_with_too_many, tallies_of
from codebreaker.words import Words
from codebreaker.words.tallies import copies_in_words, tally_in_words

_PROBE = "probe"


class Misfit(NamedTuple):
    """A full row that cannot be the code: its tallies, and the first reason."""

    rules: Rules
    turns: tuple[Turn, ...]
    row: Row
    # A row, from 1, whose clue has been tapped: the sentence is then about that.
    reading: int | None = None

    @property
    def overlay(self) -> Overlay:
        """Its tallies."""
        return Overlay(tallies=self._tallies if self.turns else None)

    @property
    def lit(self) -> Lit:
        """The row that its sentence speaks of."""
        return ((number, ()),) if (number := self._spoken_of) else ()

    def in_words(self, say: Words) -> str:
        """Give the reason."""
        if number := self._spoken_of:
            return tally_in_words(say, number, self._tallies.rows[number - 1], self._tallies.stage)
        return copies_in_words(say, self.rules, colour_with_too_many(self.rules, self.row) or 0)

    def refusal(self) -> Notice:
        """Return the notice that refuses it."""
        return Notice(self.in_words, warning=True, lit=self.lit, overlay=self.overlay)

    @property
    def _tallies(self) -> Tallies:
        return tallies_of(self.rules, self.turns, self.row)

    @property
    def _spoken_of(self) -> int | None:
        if self.reading and self.reading <= len(self.turns):
            return self.reading
        if colour_with_too_many(self.rules, self.row):
            return None
        return next(n for n, tally in enumerate(self._tallies.rows, 1) if not tally.met)


def tallies_of_draft(model: Model) -> Tallies:
    """Set the draft against the played rows."""
    game, row = model.game, model.table.draft.row
    is_probe = model.table.memo(_PROBE) == draft_key(model, row)
    return tallies_of(game.rules, game.turns, row, is_probe)


def with_probe(model: Model, row: Row) -> Model:
    """Remember that the coach has suggested a row which does not fit."""
    table = model.table.with_memo(_PROBE, draft_key(model, row))
    return model if table == model.table else model.with_table(table)


def draft_key(model: Model, row: Row) -> str:
    """Name a draft at this turn, for a memo that is about it alone."""
    return f"{format_row(row)}@{len(model.game.turns) + 1}"
