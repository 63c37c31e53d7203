"""Which question to ask next, and a code that shows a wrong answer to be wrong."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.conflicts import provable_facts
from codebreaker.coach.codes.filtering import satisfying
from codebreaker.coach.codes.sampling import listed
from codebreaker.coach.factbits import (
    FactBits,
    bits_of,
    claims_behind,
    claims_of,
    facts_of,
    opposite,
)
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.counts import Count, counts
from codebreaker.coach.reasoning.hints import holds, merit, next_hint, one_count_findings, read_keys
from codebreaker.coach.reasoning.ideas import OF_A_ROWS_OWN_PEGS, Idea
from codebreaker.coach.reasoning.settling import Finding, Group, is_easy_to_follow, learn
from codebreaker.coach.reasoning.steps import Step
from codebreaker.rules import Row, Rules, Turn
from codebreaker.work import Work

_CODES_LOOKED_AT = 24


class Posed(NamedTuple):
    """A step to ask about, and all that the player knows beforehand."""

    rules: Rules
    turns: tuple[Turn, ...]
    known: FactBits
    step: Step
    carried: Group | None = None
    """A known group among the row's pegs. The step's count is then that of the other pegs."""

    @property
    def idea(self) -> Idea:
        """The idea that answers it."""
        return Idea.TWO_SCORES if self.carried else self.step.idea


def next_question(
    rules: Rules,
    turns: tuple[Turn, ...],
    notes: Sequence[Fact] = (),
    told: Sequence[str] = (),
    draft: Row = (),
) -> Work[Posed | None]:
    """Return the best count to ask about, or else a short supposition, or None.

    `told` holds the `key_of` each step already proved. Notes count only if the clues prove them.
    """
    provable = yield from provable_facts(rules, turns)
    facts, groups = read_keys(rules, told)
    known = learn(rules, (bits_of(rules, notes) | facts) & provable)
    every_count = counts(rules, turns)
    yield
    carrying = [(one, carried_counts(every_count, one)) for one in still_open(groups, known)]
    posed = [
        Posed(rules, turns, known, finding, carried)
        for carried, some in [(None, every_count), *carrying]
        for finding in one_count_findings(rules, some, known, groups, restating=bool(carried))
        if is_easy_to_follow(rules, finding) and not finding.facts & ~provable
    ]
    # What one row shows is never asked of two.
    plain = reduce(or_, (one.step.facts for one in posed if len(one.step.rows) < 2), 0)
    posed = [
        one
        for one in posed
        if len(one.step.rows) < 2 or not one.step.facts or one.step.facts & ~plain
    ]
    if posed:
        return max(posed, key=lambda one: _interest(one, draft))
    step = yield from next_hint(rules, every_count, provable, known, groups)
    return Posed(rules, turns, known, step) if step else None


def still_open(groups: Iterable[Group], known: FactBits) -> list[Group]:
    """Return what is left of some groups, once their known members are taken out."""
    left = [
        Group(members & ~claims_behind(known), number - (members & known).bit_count())
        for members, number in groups
    ]
    return [one for one in dict.fromkeys(left) if 0 < one.number < one.members.bit_count()]


def carried_counts(counts: Sequence[Count], group: Group) -> list[Count]:
    """For each row that holds a whole group, return the count of its other pegs."""
    return [
        count._replace(total=count.total - group.number, plus=count.plus ^ group.members)
        for count in counts
        if count.idea in OF_A_ROWS_OWN_PEGS and not group.members & ~count.plus
    ]


def _interest(posed: Posed, draft: Row) -> tuple[bool, bool, float]:
    """Colours come first. Then weigh a step's merit by its rows' age, and by the draft."""
    step = posed.step
    assert isinstance(step, Finding)
    of_colours, worth = merit(step)
    age = len(posed.turns) - 1 - max(step.rows, default=len(posed.turns) - 1)
    drafted = claims_of(draft)
    if opposite(step.facts) & drafted:
        worth *= 4
    elif (step.group.members if step.group else step.facts) & drafted:
        worth *= 1.5
    # Two scores at once are hard going, and a group carried across often gives the same.
    return of_colours, step.idea is not Idea.TWO_SCORES, worth / (1 + age / 2)


class Rebuttal(NamedTuple):
    """Why an answer is not taken: it is true but beside the point, or it is false of a `code`."""

    true_too: bool = False
    code: Row | None = None
    fits_all: bool = True
    """If not, the code fits only the step's rows: the one that fits them all must stay hidden."""


def rebutting(posed: Posed, claimed: Fact | None) -> Work[Rebuttal]:
    """Find a code of which a claim is false. With no claim, any code shows a group's number."""
    rules, turns, step = posed.rules, posed.turns, posed.step
    denial = opposite(bits_of(rules, [claimed] if claimed else []))
    codes = yield from fitting(rules, turns)
    belying = yield from satisfying(codes, facts_of(denial))
    if claimed and not (denial and belying):
        return Rebuttal(true_too=True)
    if codes.count > 1:
        return Rebuttal(code=(yield from listed(belying, 1))[0])
    hidden = yield from listed(codes, 1)
    wider = yield from fitting(rules, [turns[row] for row in step.rows])
    wider = yield from satisfying(wider, (*facts_of(step.grounds), *facts_of(denial)))
    sample = yield from listed(wider, _CODES_LOOKED_AT)
    others = (code for code in sample if code not in hidden and holds(step, code))
    return Rebuttal(code=next(others, None) if step.rows else None, fits_all=False)
