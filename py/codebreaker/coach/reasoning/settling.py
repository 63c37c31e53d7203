"""What one count tells someone who knows some facts, and all that many counts tell.

On Easy, 1122 scores nothing. That settles 1 and 2, and then the code needs all the other colours:

>>> from codebreaker.coach.reasoning.counts import counts
>>> from codebreaker.rules import LEVELS, Clue, Turn
>>> easy = LEVELS["easy"]
>>> for finding in follow(easy, counts(easy, [Turn((1, 1, 2, 2), Clue(0, 0))]), learn(easy, 0)):
...     print(finding.idea.name, [(fact.kind, fact.colour) for fact in facts_of(finding.facts)])
NOTHING_SCORED [('at-most', 1), ('at-most', 2)]
CODE_LENGTH [('at-least', 3), ('at-least', 4), ('at-least', 5), ('at-least', 6)]
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from codebreaker.coach.factbits import (
    ABSENT,
    AT_LEAST,
    CLAIMS,
    IN_SLOT,
    PRESENT,
    FactBits,
    claims_behind,
    clauses,
    contradictory,
    every_claim,
    facts_of,
    opposite,
    rivals_of,
    with_bookkeeping,
)
from codebreaker.coach.reasoning.counts import Count
from codebreaker.coach.reasoning.ideas import GENTLE, Idea
from codebreaker.rules import Rules

_LATER_COPIES = AT_LEAST & ~PRESENT
_MOST_CHANGED = 4
"""The pegs by which two rows may differ, counting both rows'."""
_MOST_TO_READ = 4
"""In rows and clauses."""
_MOST_NAMED = 8


class Group(NamedTuple):
    """Just `number` of the `members` are true. They are all copies, or all pegs in slots."""

    members: FactBits
    number: int


class Finding(NamedTuple):
    """What follows from a count and the known facts in `grounds`: some `facts`, or a `group`."""

    source: Count
    grounds: FactBits
    facts: FactBits = 0
    group: Group | None = None
    by_order: bool = False
    """Whether it also rests on this: a second copy of a colour implies a first."""

    @property
    def idea(self) -> Idea:
        """The idea of its count."""
        return self.source.idea

    @property
    def rows(self) -> tuple[int, ...]:
        """The turns that it cites, in order."""
        return tuple(sorted(self.source.rows))


class Clash(NamedTuple):
    """A count that cannot be met if the facts in `grounds` are true."""

    source: Count
    grounds: FactBits
    too_many: bool
    """Whether the count would come out too high, rather than too low."""


def settle(count: Count, known: FactBits) -> Finding | Clash | None:
    """Return what is true however a count is met, or its clash if it cannot be."""
    _, _, total, plus, minus = count
    # Each member can push the count up or down: one of `minus` pushes it up by being false.
    up = plus | opposite(minus)
    down = opposite(up)
    needed = total + minus.bit_count()
    least, most = (up & known).bit_count(), (down & ~known).bit_count()
    if least < needed < most:
        if minus or not plus & _LATER_COPIES:
            return None
        return _by_order_of_copies(count, known, true=needed - least, false=most - needed)
    if least == needed == most:
        return None
    if needed < least:
        return Clash(count, up & known, too_many=True)
    if needed > most:
        return Clash(count, down & known, too_many=False)
    if needed == least:
        return Finding(count, up & known, down & ~known & ~opposite(known))
    return Finding(count, down & known, up & ~known & ~opposite(known))


def _by_order_of_copies(count: Count, known: FactBits, *, true: int, false: int) -> Finding | None:
    """Use that a second copy implies a first. So many open members are `true`, and so many `false`.

    If 1122 scores 3, just one peg fails. That cannot be a first copy, or its second would fail too.
    """
    copies = count.plus & ~claims_behind(known)
    put_in, put_out = _followed_by(copies, false), _followed_by(copies, true) << true
    if not put_in | put_out:
        return None
    grounds = (opposite(count.plus) if put_in else 0) | (count.plus if put_out else 0)
    return Finding(count, grounds & known, put_in | opposite(put_out), by_order=True)


def _followed_by(copies: FactBits, later: int) -> FactBits:
    """Keep each of these copies whose next `later` copies are among them too."""
    while copies and later:
        copies, later = copies & copies >> 1, later - 1
    return copies


def group_of(count: Count, known: FactBits) -> Finding | None:
    """Return "so many of these", if a count leaves a choice and has just one side still open."""
    _, _, total, plus, minus = count
    members = (plus | minus) & ~claims_behind(known)
    left = total - (plus & known).bit_count() + (minus & known).bit_count()
    number = -left if members & minus else left
    if (members & plus and members & minus) or not 0 < number < members.bit_count():
        return None
    grounds = known & (plus | minus | opposite(plus | minus))
    # Two scores make a group that can be followed only if their other side adds nothing.
    if count.idea is Idea.TWO_SCORES and known & (plus if members & minus else minus):
        return None
    return Finding(count, grounds, group=Group(members, number))


def learn(rules: Rules, facts: FactBits) -> FactBits:
    """Add the bookkeeping to some facts.

    Under a false supposition a colour can stand in more slots than it has copies. Then only the
    filled slots are cleared, which leaves that colour's count to show the clash.
    """
    known = with_bookkeeping(rules, facts)
    if not contradictory(known):
        return known
    return facts | with_bookkeeping(rules, 0) | opposite(rivals_of(facts) & every_claim(rules))


def is_solved(rules: Rules, known: FactBits) -> bool:
    """Whether every slot has its peg."""
    return (known & IN_SLOT).bit_count() >= rules.pegs


def worth(facts: FactBits) -> int:
    """Roughly how much some facts tell: most if they put a peg in, least if they cross one off."""
    return 8 * (facts & CLAIMS).bit_count() + 3 * (facts & ABSENT).bit_count() + facts.bit_count()


def is_easy_to_follow(rules: Rules, finding: Finding) -> bool:
    """Whether a finding can be checked at a glance. Hints and walks do without any other."""
    idea, rows, _, plus, minus = finding.source
    if idea.grade == GENTLE or (rules.max_copies == 1 and idea is not Idea.CHANGED_SLOTS):
        return True
    is_comparison = idea in (Idea.CHANGED_COLOURS, Idea.CHANGED_SLOTS)
    if is_comparison and (plus | minus).bit_count() > _MOST_CHANGED:
        return False
    to_read = len(rows) + clauses(finding.grounds) + clauses(finding.facts)
    named = len(facts_of(finding.grounds) + facts_of(finding.facts))
    if is_comparison:
        # "A second red" takes three words.
        named += 2 * ((plus | minus) & _LATER_COPIES).bit_count()
    return to_read <= _MOST_TO_READ and named <= _MOST_NAMED


def _easiest_first(finding: Finding) -> tuple[int, ...]:
    """Rank a finding by its grade, then colours before places, then by what it tells."""
    count = finding.source
    of_places = bool(count.plus & IN_SLOT)
    return count.idea.grade, of_places, len(count.rows) > 1, -worth(finding.facts)


def follow(
    rules: Rules,
    counts: Sequence[Count],
    known: FactBits,
    usable: Callable[[Finding], bool] | None = None,
) -> Iterator[Finding | Clash]:
    """Yield one `usable` finding after another, easiest first, until none is left or a clash."""
    outcomes: dict[int, Finding | Clash] = {}
    changed = CLAIMS
    while True:
        for index, count in enumerate(counts):
            if (count.plus | count.minus) & changed:
                outcomes.pop(index, None)
                outcome = settle(count, known)
                if isinstance(outcome, Clash) or (
                    outcome and not _skips_a_copy(outcome) and (not usable or usable(outcome))
                ):
                    outcomes[index] = outcome
        ready = [outcomes[index] for index in sorted(outcomes)]
        if clashes := [one for one in ready if isinstance(one, Clash)]:
            yield min(clashes, key=_plainest_clash)
            return
        if not ready:
            return
        finding = min((one for one in ready if isinstance(one, Finding)), key=_easiest_first)
        yield finding
        before, known = known, learn(rules, known | finding.facts)
        changed = claims_behind(known & ~before)


def _skips_a_copy(finding: Finding) -> bool:
    """Whether it would put a later copy of a colour in and an earlier one out, which is absurd."""
    put_in, put_out = finding.facts & AT_LEAST, opposite(finding.facts) & AT_LEAST
    return bool(put_in and put_out) and any(put_in >> gap & put_out for gap in range(1, 8))


def _plainest_clash(clash: Clash) -> tuple[int, ...]:
    """Prefer one row that breaks, which a player can check at a glance."""
    rows = len(clash.source.rows)
    return rows != 1, clash.source.idea.grade, clash.grounds.bit_count()
