"""A row's pegs: digits, or the letters and names of any of the game's languages."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from codebreaker.rules import Row, RuleError, parse_row
from codebreaker.rules.rows import PALETTE
from codebreaker.site.current import ensure_catalogues
from codebreaker.words import LANGUAGES, words_for
from codebreaker.words.game import colour_names, peg_marks, peg_name

# What people also call these colours.
_OTHER_NAMES = {"mauve": 5, "μοβ": 5, "brun": 7, "magenta": 10, "rose": 10, "ροζ": 10}


def plain(text: str) -> str:
    """Drop accents and invisible marks, and give wide or joined characters their usual form."""
    decomposed = unicodedata.normalize("NFKD", text.replace("\ufeff", " "))
    return "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))


def read_pegs(words: Sequence[str]) -> Row:
    """Read a row from its words, each of which is one peg or several."""
    groups = [_pegs_in(word) for word in words]
    # In "1, 2, 10, 4" the slots are set apart, so 10 can only be the tenth colour.
    pairs = list(zip(words, groups, strict=True))
    if len(words) > 2 and all(word == "10" or len(pegs) == 1 for word, pegs in pairs):
        groups = [(10,) if word == "10" else pegs for word, pegs in pairs]
    return tuple(peg for pegs in groups for peg in pegs)


def _pegs_in(word: str) -> Row:
    # The game's own notation comes first, and needs no catalogue.
    with suppress(RuleError):
        return parse_row(word)
    pegs: list[int | None] = []
    for run in re.findall(r"[^\W\d_]+|.", word):
        pegs += _pegs_named(run) if run.isalpha() else _peg_of_sign(run)
    return tuple(pegs)


def _peg_of_sign(sign: str) -> Row:
    try:
        return parse_row(sign)
    except RuleError:
        raise _no_colour(sign) from None


def _pegs_named(letters: str) -> Row:
    names = _name_pattern().findall(letters.casefold())
    if "".join(names) != letters.casefold():
        raise _no_colour(letters)
    return tuple(spellings()[name] for name in names)


@cache
def spellings() -> dict[str, int | None]:
    """Return every way to write a peg in letters. The tests see that none has two meanings."""
    ensure_catalogues()
    found: dict[str, int | None] = {**_OTHER_NAMES}
    for say in map(words_for, LANGUAGES):
        found[peg_name(say, None)] = None
        for names in (peg_marks(say, "classic"), peg_marks(say, "letters"), colour_names(say)):
            found.update(zip(names, PALETTE, strict=True))
    return {plain(name).casefold(): peg for name, peg in found.items()}


@cache
def _name_pattern() -> re.Pattern[str]:
    # Longest first, so that "red" is not "re" and a stray letter.
    return re.compile("|".join(map(re.escape, sorted(spellings(), key=len, reverse=True))))


def _no_colour(text: str) -> RuleError:
    english = words_for("en")
    begun = {peg for name, peg in spellings().items() if peg and name.startswith(text.casefold())}
    if len(begun) > 1:
        meanings = " or ".join(peg_name(english, peg) for peg in sorted(begun))
        return RuleError(f"{text!r} is ambiguous: it could be {meanings}. Write the whole name")
    return RuleError(
        f"{text[:30]!r} is not a colour: use a digit, a name, the two letters on a peg "
        f"({' '.join(peg_marks(english, 'letters'))}), or a dot for an empty slot"
    )
