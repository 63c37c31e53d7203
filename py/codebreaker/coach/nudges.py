"""A nudge: one change that brings the player's own draft nearer to a row that fits.

It aims at the codes that keep most of the draft. Each change of colour keeps one more peg, and then
each swap puts one more in place, so nudges arrive in under twice as many changes as there are pegs.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.filtering import satisfying
from codebreaker.coach.codes.sampling import listed
from codebreaker.coach.facts import Fact
from codebreaker.rules import Row, Rules, Turn
from codebreaker.rules.tallies import Stage, tally_of
from codebreaker.work import Work

# Enough of the nearest codes to find a change that visibly mends a tally.
_CODES_AIMED_AT = 12

Why = Literal["mends", "first-step", "copies", "gap", "dead-end"]
"""What a change does. It mends a tally; or prepares to; or takes out one copy too many; or fills a
slot when every tally is met; or gives up colours that meet them all and still lead nowhere."""


class Nudge(NamedTuple):
    """The draft after one change, and the reason, which speaks of the turn with this index."""

    row: Row
    why: Why
    turn: int
    stage: Stage


def can_be_placed(rules: Rules, turns: Sequence[Turn], row: Row) -> Work[bool]:
    """Whether some code that fits has all the pegs of a row, in any order."""
    facts = [Fact("at-least", colour, n) for colour, n in Counter(row).items() if colour]
    return bool((yield from satisfying((yield from fitting(rules, turns)), facts)))


def nudge(rules: Rules, turns: Sequence[Turn], draft: Row) -> Work[Nudge | None]:
    """Return the best next change; None if the draft fits, or if no code does."""
    codes = yield from fitting(rules, turns)
    if not codes:
        return None
    nearest = max((yield from codes.counts_by_clue(draft)), key=lambda one: (sum(one), one.exact))
    if nearest.exact == rules.pegs:
        return None
    targets = yield from listed((yield from codes.narrowed(Turn(draft, nearest))), _CODES_AIMED_AT)
    has_its_colours = sum(nearest) == rules.pegs
    changes = _swaps if has_its_colours else _recolourings
    stage: Stage = "places" if has_its_colours else "colours"
    # How many pegs each changed draft has in place for its target.
    options: dict[Row, int] = {}
    for target in targets:
        for row in changes(draft, target):
            options[row] = max(options.get(row, 0), _in_place(row, target))
    before, ranked = _gaps(turns, draft, stage), []
    for row, in_place in options.items():
        after = _gaps(turns, row, stage)
        mended = [n for n, gap in enumerate(after) if gap < before[n]]
        extra_copies = _extra_copies(rules, row)
        ranked.append(((-extra_copies, bool(mended), -sum(after), in_place), row, mended))
        yield
    _, row, mended = max(ranked, key=lambda option: option[0])
    if _extra_copies(rules, row) < _extra_copies(rules, draft):
        return Nudge(row, "copies", _most_concerned(turns, draft, row), stage)
    if mended:
        return Nudge(row, "mends", mended[-1], stage)
    if any(before):
        return Nudge(row, "first-step", before.index(max(before)), stage)
    fills_a_gap = row.count(None) < draft.count(None)
    return Nudge(
        row, "gap" if fills_a_gap else "dead-end", _most_concerned(turns, draft, row), stage
    )


def _recolourings(draft: Row, target: Row) -> Iterator[Row]:
    """Put a colour that the draft lacks into an empty slot, or in place of one to spare."""
    lacking, spare = Counter(target) - Counter(draft), Counter(draft) - Counter(target)
    for slot, peg in enumerate(draft):
        if peg in spare and peg != target[slot]:
            for colour in lacking:
                yield (*draft[:slot], colour, *draft[slot + 1 :])


def _swaps(draft: Row, target: Row) -> Iterator[Row]:
    for first, second in combinations(range(len(draft)), 2):
        row = list(draft)
        row[first], row[second] = row[second], row[first]
        if _in_place(tuple(row), target) > _in_place(draft, target):
            yield tuple(row)


def _in_place(row: Row, target: Row) -> int:
    return sum([peg == wanted for peg, wanted in zip(row, target, strict=True)])


def _gaps(turns: Sequence[Turn], row: Row, stage: Stage) -> list[int]:
    """How far each tally is from being met."""
    return [abs(one.has - one.needs) for one in (tally_of(turn, row, stage) for turn in turns)]


def _extra_copies(rules: Rules, row: Row) -> int:
    return sum([max(0, n - rules.max_copies) for colour, n in Counter(row).items() if colour])


def _most_concerned(turns: Sequence[Turn], draft: Row, row: Row) -> int:
    """Return the latest turn that has a colour which a change adds or removes, or else the last."""
    changed = {peg for pair in zip(draft, row, strict=True) if pair[0] != pair[1] for peg in pair}
    holding = [n for n, turn in enumerate(turns) if changed & set(filter(None, turn.row))]
    return max(holding, default=len(turns) - 1)
