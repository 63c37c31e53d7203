"""The one step most worth hearing next, for a player who knows some things already.

>>> from codebreaker.work import finish
>>> from codebreaker.rules import LEVELS, Clue
>>> turns = [Turn((1, 2, 3, 4, 5), Clue(1, 2))]
>>> (hint,) = finish(all_hints(LEVELS["medium"], turns))
>>> hint.idea.name, key_of(hint)
('LEFT_OUT', 'at-least:6:1 at-least:7:1 at-least:8:1=2')
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from codebreaker.coach.codes.conflicts import provable_facts
from codebreaker.coach.factbits import (
    ABSENT,
    AT_LEAST,
    AT_MOST,
    IN_SLOT,
    NOT_IN_SLOT,
    FactBits,
    bits_of,
    claims_behind,
    clauses,
    each,
    fact_of,
    facts_of,
)
from codebreaker.coach.facts import Fact, Kind
from codebreaker.coach.reasoning.counts import Count, counts
from codebreaker.coach.reasoning.ideas import OF_A_ROWS_OWN_PEGS
from codebreaker.coach.reasoning.settling import (
    Finding,
    Group,
    group_of,
    is_easy_to_follow,
    is_solved,
    learn,
    settle,
    worth,
)
from codebreaker.coach.reasoning.steps import Step, length
from codebreaker.coach.reasoning.supposing import following, suppositions
from codebreaker.rules import Row, Rules, Turn
from codebreaker.work import Work

_LARGEST_GROUP_OF_COLOURS = 4
_LARGEST_GROUP_OF_PLACES = 3
_MOST_CLAUSES = 3
_COUNTS_TO_FOLLOW = 4
_MOST_STEPS_SUPPOSED = 1
"""Between a supposition and its clash."""
_FACT = re.compile(r"(in-slot|not-in-slot|at-least|at-most):([0-9]{1,2}):([0-9])")


def all_hints(rules: Rules, turns: Sequence[Turn]) -> Work[list[Step]]:
    """Return every hint, in order, for a player with no notes who keeps asking."""
    provable, every_count = (yield from provable_facts(rules, turns)), counts(rules, turns)
    said: list[Step] = []
    while True:
        facts, groups = read_keys(rules, map(key_of, said))
        hint = yield from next_hint(rules, every_count, provable, learn(rules, facts), groups)
        if not hint:
            return said
        said.append(hint)


def next_hint(
    rules: Rules, counts: Sequence[Count], provable: FactBits, known: FactBits, groups: list[Group]
) -> Work[Step | None]:
    """Return the finding that tells most for the effort, or else a short supposition, or None."""
    # Where one code is left, every step is on the way to it, and so is worth more reading.
    is_last_code = is_solved(rules, provable)
    findings = one_count_findings(rules, counts, known, groups)
    if usable := [one for one in findings if is_last_code or is_easy_to_follow(rules, one)]:
        return max(usable, key=merit)
    goals = provable & ~_loose_bounds(rules, provable)
    if not is_last_code:
        goals &= ~NOT_IN_SLOT
    # A supposition must fit on a card, and do more than cross one peg off.
    counts = [count for count in counts if len(count.rows) < 2]
    rated = []
    for one in (yield from suppositions(rules, counts, known, goals, _COUNTS_TO_FOLLOW)):
        if len(one.steps) <= _MOST_STEPS_SUPPOSED:
            after = learn(rules, known | one.facts)
            sequel, _ = yield from following(rules, counts, after, _COUNTS_TO_FOLLOW)
            gained = one.facts | sum(finding.facts for finding in sequel)
            if gained & ~NOT_IN_SLOT:
                rated.append((worth(gained) / length([one]) ** 2, one))
            yield
    return max(rated, key=lambda pair: pair[0])[1] if rated else None


def one_count_findings(
    rules: Rules,
    counts: Sequence[Count],
    known: FactBits,
    groups: Iterable[Group],
    *,
    restating: bool = False,
) -> Iterator[Finding]:
    """Yield each finding worth hearing that takes one count. The known facts must be true.

    A group that only restates a clue is left out, unless `restating`.
    """
    # Once some of a group's members are settled, the player is left with the rest of it.
    heard = {group.members & ~claims_behind(known) for group in groups}
    for count in counts:
        finding = settle(count, known)
        if isinstance(finding, Finding) and (
            notable := finding.facts & ~_loose_bounds(rules, known | finding.facts)
        ):
            if clauses(finding.grounds) <= _MOST_CLAUSES:
                yield finding._replace(facts=notable)
        elif (finding := group_of(count, known)) and _is_news(finding, heard, restating):
            yield finding


def _loose_bounds(rules: Rules, facts: FactBits) -> FactBits:
    """Return bounds such as "twice at most", of colours that may have fewer. No note shows them."""
    least = facts_of(facts & AT_LEAST)
    tight = bits_of(rules, [Fact("at-most", colour, copies) for _, colour, copies in least])
    return facts & AT_MOST & ~ABSENT & ~tight


def _is_news(finding: Finding, heard: set[FactBits], restating: bool) -> bool:
    """Whether a group is small, has not been heard, and does more than read a clue or a rule."""
    members = finding.group.members if finding.group else 0
    largest = _LARGEST_GROUP_OF_PLACES if members & IN_SLOT else _LARGEST_GROUP_OF_COLOURS
    is_the_clue = finding.idea in OF_A_ROWS_OWN_PEGS and not finding.grounds
    is_small = members.bit_count() <= largest and clauses(finding.grounds) < _MOST_CLAUSES
    return (
        is_small and members not in heard and bool(finding.rows) and (restating or not is_the_clue)
    )


def merit(finding: Finding) -> tuple[bool, float]:
    """Colours come before places. Then it is what a finding tells, over what it takes to check."""
    count = finding.source
    compared = (count.plus | count.minus).bit_count() if len(count.rows) > 1 else 0
    effort = 2 * count.idea.grade + len(count.rows) + compared + finding.grounds.bit_count() / 2
    tells = 6 / finding.group.members.bit_count() if finding.group else worth(finding.facts)
    return not count.plus & IN_SLOT, tells / effort


def holds(step: Step, code: Row) -> bool:
    """Whether a step's conclusion is true of a code."""
    if isinstance(step, Finding) and step.group:
        members, number = step.group
        return sum(fact_of(member).holds(code) for member in each(members)) == number
    return all(fact.holds(code) for fact in facts_of(step.facts))


def key_of(step: Step) -> str:
    """Write a step's conclusion as text to save, such as "at-least:1:1 at-least:3:1=1"."""
    group = step.group if isinstance(step, Finding) else None
    facts = map(fact_of, each(group.members if group else step.facts))
    text = " ".join(f"{kind}:{colour}:{number}" for kind, colour, number in facts)
    return f"{text}={group.number}" if group else text


def read_keys(rules: Rules, keys: Iterable[str]) -> tuple[FactBits, list[Group]]:
    """Return the facts and the groups that saved keys stand for, passing over unreadable ones."""
    facts, groups = 0, []
    for key in keys:
        listed, is_group, number = key.partition("=")
        matches = [_FACT.fullmatch(word) for word in listed.split(" ")]
        if not all(matches):
            continue
        bits = bits_of(rules, [Fact(cast(Kind, m[1]), int(m[2]), int(m[3])) for m in matches if m])
        if not is_group:
            facts |= bits
        elif re.fullmatch("[0-9]", number):
            groups.append(Group(bits, int(number)))
    return facts, groups
