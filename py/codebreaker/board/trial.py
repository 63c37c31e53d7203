"""A row under test: the one picture that the bulb, the draft aid, Strict and puzzles all show.

It imports the coach, so only features import it.
"""

from functools import lru_cache
from typing import NamedTuple

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Lit, Model
from codebreaker.app.overlay import Overlay
from codebreaker.board.views.sentences import sentence
from codebreaker.coach.checking import RowCheck, check_row
from codebreaker.rules import Row, Rules, Turn, format_row
from codebreaker.words import Words
from codebreaker.words.checking import Whose, check_in_words, clue_check_in_words, probe_in_words

_PROBE = "probe"


class Trial(NamedTuple):
    """A row, set against the turns before it. `reading` is a row whose clue has been tapped."""

    rules: Rules
    turns: tuple[Turn, ...]
    row: Row
    whose: Whose = "draft"
    # The coach suggested it for its clue, so it is not shown as failing.
    is_probe: bool = False
    reading: int | None = None

    @property
    def check(self) -> RowCheck:
        """How it fares against each turn."""
        return _checked(self.rules, self.turns, self.row)

    @property
    def overlay(self) -> Overlay:
        """A tick or a cross for each clue. An incomplete row can fail, but earns no tick."""
        if self.is_probe:
            return Overlay()
        agreement = True if all(self.row) else None
        return Overlay(fits=tuple(agreement if one.agrees else False for one in self.check.clues))

    @property
    def lit(self) -> Lit:
        """The row that its sentence speaks of."""
        index = self._spoken_of()
        return () if index is None else ((index + 1, ()),)

    def in_words(self, say: Words) -> str:
        """Say whether it could be the code, or how the tapped row fares."""
        if self.is_probe:
            return probe_in_words(say)
        rules, turns, check, index = self.rules, self.turns, self.check, self._spoken_of()
        if self.reading and index is not None:
            return clue_check_in_words(say, rules, turns, check, check.clues[index], self.whose)
        return check_in_words(say, rules, turns, check, self.whose)

    def line(self, look: Look) -> Html:
        """Draw its sentence for the message line."""
        parts = sentence(look, self.in_words(look.say), self.rules.pegs)
        return h("p", {"id": "trial", "class": "note"}, *parts)

    def _spoken_of(self) -> int | None:
        if self.is_probe:
            return None
        if self.reading and self.reading <= len(self.turns):
            return self.reading - 1
        check = self.check
        copies_come_first = check.too_many and not all(self.row)
        return check.failing[0].turn if check.failing and not copies_come_first else None


_checked = lru_cache(maxsize=4)(check_row)


def trial_of_draft(model: Model) -> Trial:
    """Put the draft to the test."""
    game, row = model.game, model.table.draft.row
    is_probe = model.table.memo(_PROBE) == _at_this_turn(model, row)
    return Trial(game.rules, game.turns, row, "draft", is_probe, model.reading)


def with_probe(model: Model, row: Row) -> Model:
    """Remember that the coach has suggested a row which does not fit."""
    table = model.table.with_memo(_PROBE, _at_this_turn(model, row))
    return model if table == model.table else model.with_table(table)


def _at_this_turn(model: Model, row: Row) -> str:
    return f"{format_row(row)}@{len(model.game.turns) + 1}"
