"""Splits what was typed into turns, wherever the shell happened to split it into words."""

import re
from collections.abc import Sequence

from codebreaker.command.typed.boards import row_on
from codebreaker.command.typed.clues import Found, any_clue, labelled, two_numbers
from codebreaker.command.typed.pegs import plain, read_pegs
from codebreaker.rules import RuleError, Rules, Turn
from codebreaker.rules.rows import LONGEST_NOTATION

_MARK = re.compile(r"(?:[=-]+>|=+|:|→) ?[(\[]? ?")
_SEPARATOR = r"""\s,;|/()\[\]"'‘’“”"""
_GAP = re.compile(rf"(?:[{_SEPARATOR}]|-(?!-*>))*")
_WORD = re.compile(rf"[^{_SEPARATOR}=:→-]+")
# A full stop that touches a clue ends a sentence. Anywhere else it is an empty slot.
_FULL_STOP = re.compile(r"[)\]]?\.(?= |$)")
_DASHES = str.maketrans("‐–—−", "----")
_MOST_WORDS = 24


def read_turns(rules: Rules, words: Sequence[str]) -> list[Turn]:
    """Return the turns. A RuleError names the first that cannot be read, and says why."""
    reader = _Reader(rules, words)
    turns: list[Turn] = []
    while reader.has_more() or (words and not turns):
        try:
            turns.append(reader.turn())
        except RuleError as error:
            raise RuleError(f"row {len(turns) + 1}: {error}") from None
    return turns


def uses_names(rules: Rules, words: Sequence[str]) -> bool:
    """Whether any peg of these readable turns is written in letters, and not as a digit."""
    reader = _Reader(rules, words)
    while reader.has_more():
        reader.turn()
    return reader.met_a_name


class _Reader:
    def __init__(self, rules: Rules, words: Sequence[str]) -> None:
        text = " ".join(plain(" ".join(words)).translate(_DASHES).split())
        self.met_a_name = False
        self._rules, self._text, self._at = rules, text, 0
        self._uses_marks = bool(_MARK.search(text))

    def has_more(self) -> bool:
        self._take(_GAP)
        return self._at < len(self._text)

    def turn(self) -> Turn:
        start = self._at
        words, found = self._row_and_clue()
        if not found and len(words) > self._rules.pegs + 1 and words[-1].isdecimal():
            raise RuleError("it is ambiguous where the row ends: put = before its clue")
        if not found or self._has_run_on(words):
            typed = self._text[start : start + 40]
            raise RuleError(f"write ROW=EXACT,MISPLACED, such as 1234=1,2, not {typed!r}")
        if not words:
            raise RuleError("the row is blank: write a digit, a name or a dot for each slot")
        lettered = [word for word in words if any(map(str.isalpha, word))]
        # The word "empty" names no colour.
        self.met_a_name |= any(read_pegs(lettered))
        clue, self._at = found
        self._take(_FULL_STOP)
        return Turn(row_on(self._rules, read_pegs(words)), clue)

    def _row_and_clue(self) -> tuple[list[str], Found]:
        words: list[str] = []
        while self.has_more() and len(words) < _MOST_WORDS:
            if self._take(_MARK):
                return words, any_clue(self._text, self._at)
            if words and (found := self._unmarked_clue(words)):
                return words, found
            words.append(self._take(_WORD))
            if len(words[-1]) > LONGEST_NOTATION:
                break
        return words, None

    def _unmarked_clue(self, words: list[str]) -> Found:
        """Read a clue that has no = before it, unless it might be more of the row."""
        if self._uses_marks and len(read_pegs(words)) != self._rules.pegs:
            return None
        if found := labelled(self._text, self._at):
            return found
        if not (found := two_numbers(self._text, self._at)):
            return None
        if (len(words) == 1 and len(words[0]) > 2) or words[-1].isalpha():
            # In "1234 5,6=1,0" the row goes on.
            return None if _MARK.match(self._text[found[1] : found[1] + 4].lstrip()) else found
        return None

    def _has_run_on(self, words: list[str]) -> bool:
        """Whether a whole row came with no clue, and the next was taken for more of it."""
        return len(words) > 1 and len(read_pegs(words[:1])) == self._rules.pegs

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found[0] if found else ""
