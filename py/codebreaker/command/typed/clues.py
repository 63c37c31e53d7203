"""A clue, in the notations that people know. Each reader starts at a place in a longer text."""

import re

from codebreaker.rules import Clue, RuleError

# What the exact and the misplaced pegs are called. A B is black, a bull, or French for white,
# and in 1A2B it is misplaced: its partner tells which.
_LABELS = [
    ("b black blacks", "w white whites"),
    ("r", "w"),
    ("a", "b"),
    ("b bull bulls", "c cow cows"),
    ("exact", "misplaced"),
    ("n noir noirs", "b blanc blancs"),
    ("μ μαυρο μαυρα", "α λ ασπρο ασπρα λευκο λευκα"),
]
_NOTATIONS = [(exact.split(), misplaced.split()) for exact, misplaced in _LABELS]
_LABEL = "|".join(sorted({label for pair in _NOTATIONS for side in pair for label in side}))
_NUMBER = "([0-9]{1,3})"
_END = r"(?![^\W_])"

_NUMBERS = re.compile(rf"{_NUMBER}(?: ?[,;/+:-] ?| ){_NUMBER}{_END}")
_COUNT = rf"{_NUMBER} ?({_LABEL})"
_COUNTS = re.compile(rf"{_COUNT}(?:(?: ?[,;/+-])? ?{_COUNT})?{_END}", re.IGNORECASE)
_PEGS = re.compile(rf"[bw●○⚫⚪](?:,? ?[bw●○⚫⚪]){{0,20}}{_END}", re.IGNORECASE)
_NOTHING = re.compile(r"(?:-|none|nothing)(?![^ ,;|)\]])", re.IGNORECASE)

Found = tuple[Clue, int] | None
"""A clue, and the place where it ends."""


def two_numbers(text: str, at: int) -> Found:
    """Read a clue such as 1,2."""
    found = _NUMBERS.match(text, at)
    return (Clue(int(found[1]), int(found[2])), found.end()) if found else None


def labelled(text: str, at: int) -> Found:
    """Read a clue such as 1b2w, 1A2B or BWW, which could not be a row."""
    if found := _COUNTS.match(text, at):
        return _counted(found), found.end()
    if found := _PEGS.match(text, at):
        exact = sum(peg in "bB●⚫" for peg in found[0])
        return Clue(exact, sum(peg in "wW○⚪" for peg in found[0])), found.end()
    return None


def any_clue(text: str, at: int) -> Found:
    """Read a clue where there must be one."""
    if nothing := _NOTHING.match(text, at):
        return Clue(0, 0), nothing.end()
    return two_numbers(text, at) or labelled(text, at)


def _counted(found: re.Match[str]) -> Clue:
    counts = [(found[i + 1].casefold(), int(found[i])) for i in (1, 3) if found[i]]
    meanings = set()
    for notation in _NOTATIONS:
        exact, misplaced = ([n for label, n in counts if label in side] for side in notation)
        if len(exact) + len(misplaced) == len(counts) and len(exact) < 2 and len(misplaced) < 2:
            meanings.add(Clue(sum(exact), sum(misplaced)))
    if len(meanings) == 1:
        return meanings.pop()
    if meanings:
        n = counts[0][1]
        raise RuleError(
            f"the clue {found[0]!r} is ambiguous: write {n}b0w for {n} exact, "
            f"or 0A{n}B for {n} misplaced"
        )
    raise RuleError(f"the clue {found[0]!r} does not say what is exact and what is misplaced")
