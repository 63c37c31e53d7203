"""The facts that the bulb offers: each a short count, chosen for what it tells.

Unlike `deductions`, these include facts about groups, never suppose or search, and stop when the
rest would not be worth hearing.

>>> from codebreaker.coach.work import finish
>>> from codebreaker.rules import LEVELS, Clue
>>> turns = [Turn((1, 2, 3, 4, 5), Clue(1, 2))]
>>> insight = finish(next_insight(LEVELS["medium"], turns))
>>> insight.technique, insight.group.number, insight.colours
('left-out', 2, (6, 7, 8))
>>> finish(next_insight(LEVELS["medium"], turns, told=[insight.key])) is None
True
"""

from collections.abc import Iterable, Sequence

from codebreaker.coach.codes import checked_turns, fitting
from codebreaker.coach.codes.filtering import satisfying
from codebreaker.coach.codes.sampling import listed
from codebreaker.coach.factbits import bits_of, facts_of, with_bookkeeping
from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import provable_facts
from codebreaker.coach.insights.concluding import by_reason, conclude
from codebreaker.coach.insights.counts import sums
from codebreaker.coach.insights.insight import Group, Insight, read_keys
from codebreaker.coach.insights.worth import OpenCodes, effort
from codebreaker.coach.work import Work
from codebreaker.rules import Rules, Turn

__all__ = ["Group", "Insight", "all_insights", "next_insight"]

_SAMPLE = 600
_SUMS_A_SLICE = 20
_TRIFLE = 0.3
"""In halvings: a fact that leaves over four fifths of the codes, and settles nothing."""


def next_insight(
    rules: Rules, turns: Iterable[Turn], notes: Iterable[Fact] = (), told: Iterable[str] = ()
) -> Work[Insight | None]:
    """Return the fact that tells most for the effort, colours first; None if none is worth it.

    `told` holds the `key` of each fact given before. Of those and of the player's notes, only what
    the clues prove counts as known.
    """
    turns, told = checked_turns(rules, turns), sorted(set(told))
    facts_told, groups_told = read_keys(told)
    proven = bits_of(rules, [*notes, *facts_told]) & (yield from provable_facts(rules, turns))
    known = with_bookkeeping(rules, proven)
    found = []
    for done, count in enumerate(sums(rules, turns, known), 1):
        insight = conclude(rules, turns, known, count)
        if insight and insight.key not in told:
            found.append(insight)
        if done % _SUMS_A_SLICE == 0:
            yield
    if not found:
        return None
    not_ruled_out = yield from satisfying((yield from fitting(rules, ())), facts_of(proven))
    sample = yield from listed(not_ruled_out, _SAMPLE)
    open_codes = OpenCodes(sample, (yield from _still_true(rules, turns, groups_told)))
    worthwhile = []
    for insight in by_reason(found):
        worth = open_codes.worth(insight)
        if worth >= _TRIFLE:
            worthwhile.append(((insight.stage == "colours", worth / effort(insight)), insight))
        yield
    return max(worthwhile, key=lambda ranked: ranked[0])[1] if worthwhile else None


def all_insights(rules: Rules, turns: Iterable[Turn]) -> Work[list[Insight]]:
    """Return what the bulb would say, in order, to a player with no notes who kept asking."""
    turns = checked_turns(rules, turns)
    said: list[Insight] = []
    while insight := (yield from next_insight(rules, turns, told=[one.key for one in said])):
        said.append(insight)
    return said


def _still_true(rules: Rules, turns: Sequence[Turn], groups: list[Group]) -> Work[list[Group]]:
    """Drop groups that a corrected clue has undone. They only affect ranking: a sample will do."""
    groups = [g for g in groups if bits_of(rules, g.members).bit_count() == len(g.members)]
    codes = (yield from listed((yield from fitting(rules, turns)), 20)) if groups else []
    return [group for group in groups if all(map(group.holds, codes))]
