"""A player's notes that cannot be right, alone or together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from codebreaker.coach.codes import Codes
from codebreaker.coach.codes.conflicts import rows_needed, some_fitting
from codebreaker.coach.codes.filtering import satisfying
from codebreaker.coach.facts import Fact
from codebreaker.rules import Rules, Turn
from codebreaker.work import Work, finish

_MOST_ROUNDS = 24


class WrongNotes(NamedTuple):
    """Notes that no code satisfies together with the turns in `rows`. Nothing here is spare."""

    notes: tuple[Fact, ...]
    rows: tuple[int, ...]
    """Empty if the rules alone refute the notes."""


def wrong_notes(
    rules: Rules, turns: Sequence[Turn], notes: Iterable[Fact]
) -> Work[WrongNotes | None]:
    """Return the fewest notes that cannot all be right; None if a fitting code satisfies all."""
    codes = yield from some_fitting(rules, turns)
    suspects = sorted(set(notes))
    if (yield from satisfying(codes, suspects)):
        return None
    wrong = yield from _fewest_impossible(codes, suspects)
    rows = yield from rows_needed(rules, turns, lambda left: not finish(satisfying(left, wrong)))
    return WrongNotes(tuple(sorted(wrong)), rows)


def _fewest_impossible(codes: Codes, notes: list[Fact]) -> Work[list[Fact]]:
    """Find a smallest impossible set among notes that are impossible together.

    Every code breaks a note of such a set. So collect what some codes break, and try the fewest
    notes that catch them all. Either those are impossible, or a code escapes and is collected too.
    """
    for note in notes:
        if not (yield from satisfying(codes, [note])):
            return [note]
    broken: list[list[Fact]] = []
    chosen: list[Fact] = []
    for _ in range(_MOST_ROUNDS):
        escaping = yield from satisfying(codes, chosen)
        if not escaping:
            return chosen
        broken.append((yield from _broken_by_the_closest(escaping, notes)))
        size = len(chosen)
        while (catching := (yield from _one_of_each(broken, size))) is None:
            size += 1
        chosen = catching
    # Notes this tangled get a set with none to spare, though a smaller one may exist.
    for note in notes.copy():
        others = [other for other in notes if other != note]
        if not (yield from satisfying(codes, others)):
            notes = others
    return notes


def _broken_by_the_closest(codes: Codes, notes: Sequence[Fact]) -> Work[list[Fact]]:
    """Keep to one note after another while some code can, and return those left over."""
    broken = []
    for note in notes:
        if kept := (yield from satisfying(codes, [note])):
            codes = kept
        else:
            broken.append(note)
    return broken


def _one_of_each(groups: Sequence[list[Fact]], most: int) -> Work[list[Fact] | None]:
    """Return at most so many notes that include one of each group, or None."""
    if not groups:
        return []
    if not most:
        return None
    yield
    for note in min(groups, key=len):
        rest = yield from _one_of_each([group for group in groups if note not in group], most - 1)
        if rest is not None:
            return [note, *rest]
    return None
