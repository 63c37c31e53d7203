"""What a count tells a player who knows some facts already, if it can be said simply."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.coach.factbits import (
    AT_LEAST,
    AT_MOST,
    CLAIMS,
    IN_SLOT,
    FactBits,
    about,
    copies_of,
    each,
    every_claim,
    fact_of,
    facts_of,
    in_slot,
    nth_copy,
    opposite,
    undecided,
    with_bookkeeping,
)
from codebreaker.coach.facts import Fact
from codebreaker.coach.insights.counts import Sum
from codebreaker.coach.insights.insight import Group, Insight
from codebreaker.coach.techniques.explaining import plainest
from codebreaker.rules import Rules, Turn

_LARGEST_GROUP_OF_COLOURS = 4
_LARGEST_GROUP_OF_PLACES = 3
_MOST_CLAUSES_GIVEN = 3
# With nothing given, a group from these would only read the clue out.
_OF_ONE_CLUE = ("row-total", "row-exact")
_OF_THE_RULES = ("code-length", "last-slot", "last-colour")


class _Outcome(NamedTuple):
    """The known facts that a count rests on, and either the facts or the group that it gives."""

    grounds: FactBits
    gains: FactBits = 0
    members: FactBits = 0
    number: int = 0


def conclude(rules: Rules, turns: Sequence[Turn], known: FactBits, count: Sum) -> Insight | None:
    """Return what a count adds to `known`; None if that is nothing, or too much to take in."""
    outcome = _solve(count, known)
    if outcome is None or not _is_a_list_of_pegs(count.named):
        return None
    by_rule = with_bookkeeping(rules, 0)
    given = facts_of(plainest(outcome.grounds & ~by_rule, known))
    if _clauses(given) > _MOST_CLAUSES_GIVEN:
        return None
    notes: tuple[Fact, ...] = ()
    group = None
    if outcome.members:
        restates = count.argument in _OF_THE_RULES or (count.argument in _OF_ONE_CLUE and not given)
        of_places = outcome.members & IN_SLOT
        largest = _LARGEST_GROUP_OF_PLACES if of_places else _LARGEST_GROUP_OF_COLOURS
        too_many = outcome.members.bit_count() > largest
        if restates or too_many or not _is_a_list_of_pegs(outcome.members):
            return None
        group = Group(tuple(map(fact_of, each(outcome.members))), outcome.number)
    elif not (notes := _worth_noting(rules, count, known, outcome.gains)):
        return None
    needs_cap = _needs_cap(rules, turns, count, outcome.grounds & by_rule, given)
    named = tuple(fact_of(bit).colour for bit in each(count.named))
    pegs = _pegs_to_light(turns, count, outcome)
    return Insight(count.argument, count.rows, given, needs_cap, notes, group, named, pegs)


def by_reason(insights: Sequence[Insight]) -> list[Insight]:
    """Put together the facts that come from one argument about the same rows."""
    merged: dict[object, Insight] = {}
    for one in insights:
        reason = (one.argument, one.rows, one.stage) if one.rows and one.notes else one
        if other := merged.get(reason):
            one = one._replace(
                given=other.given + one.given,
                notes=other.notes + one.notes,
                pegs=other.pegs + one.pegs,
            )
        merged[reason] = one
    return list(merged.values())


def _solve(count: Sum, known: FactBits) -> _Outcome | None:
    """Take the known claims out of a sum, and see whether the rest has only one way to go."""
    plus, minus = count.plus & undecided(known), count.minus & undecided(known)
    if not plus | minus:
        return None
    left = count.total - (count.plus & known).bit_count() + (count.minus & known).bit_count()
    holding_down = known & (opposite(count.plus) | count.minus)
    holding_up = known & (count.plus | opposite(count.minus))
    if count.argument == "leftovers-in-row":
        # Its sentence lists what the first row leaves out, which rests on the rest being absent.
        holding_down |= opposite(count.minus)
    if left == plus.bit_count():
        return _Outcome(holding_down, gains=plus | opposite(minus))
    if left == -minus.bit_count():
        return _Outcome(holding_up, gains=opposite(plus) | minus)
    if plus and minus:
        return None
    return _Outcome(holding_down | holding_up, members=plus | minus, number=abs(left))


def _clauses(facts: Sequence[Fact]) -> int:
    """Count what must be said separately: "red and blue are out" is one thing to read."""
    placed = [fact for fact in facts if fact.kind == "in-slot"]
    crossed = {fact.colour for fact in facts if fact.kind == "not-in-slot"}
    bounds = {(kind, copies) for kind, _, copies in facts if kind in ("at-least", "at-most")}
    return len(placed) + len(crossed) + len(bounds)


def _needs_cap(
    rules: Rules, turns: Sequence[Turn], count: Sum, by_rule: FactBits, given: Sequence[Fact]
) -> bool:
    """Whether a count rests on the cap on copies in a way that does not go without saying."""
    for fact in given:
        if fact.kind == "at-most":
            by_rule &= ~about(fact.colour)
    if rules.max_copies == 1:
        return any(by_rule & opposite(copies_of(turns[index].row)) for index in count.rows)
    return bool(by_rule)


def _is_a_list_of_pegs(claims: FactBits) -> bool:
    """Whether drawing these as pegs is truthful: a second red needs the first beside it."""
    copies = [fact_of(bit) for bit in each(claims & AT_LEAST)]
    return all(claims & nth_copy(colour, n - 1) for _, colour, n in copies if n > 1)


def _worth_noting(rules: Rules, count: Sum, known: FactBits, gains: FactBits) -> tuple[Fact, ...]:
    """Read the gains, leaving out a bound such as "at most twice" unless it makes a count exact."""
    if count.argument in ("last-slot", "last-colour"):
        return facts_of(gains & IN_SLOT)
    if count.argument == "all-scored" and count.total == rules.pegs:
        return _without_loose_bounds(count.plus | _all_but(rules, count.plus), count.plus)
    # A count is said to be exact only if this very argument shows or uses its lower bound.
    return _without_loose_bounds(gains, gains | known & (count.plus | count.minus))


def _all_but(rules: Rules, copies: FactBits) -> FactBits:
    return opposite(every_claim(rules) & AT_LEAST & ~copies) & ~with_bookkeeping(rules, 0)


def _without_loose_bounds(facts: FactBits, present: FactBits) -> tuple[Fact, ...]:
    for bit in each(facts & AT_MOST):
        _, colour, most = fact_of(bit)
        if most and not present & nth_copy(colour, most):
            facts &= ~bit
        elif most:
            facts |= nth_copy(colour, most)
    return facts_of(facts)


def _pegs_to_light(
    turns: Sequence[Turn], count: Sum, outcome: _Outcome
) -> tuple[tuple[int, int], ...]:
    """Return the cited rows' pegs that are listed or concluded about; failing that, all of them."""
    spoken = count.named | outcome.members | (outcome.gains | opposite(outcome.gains)) & CLAIMS
    played, lit = [], []
    for index in sorted(count.rows):
        row = turns[index].row
        for slot, colour in enumerate(row):
            if colour:
                played.append((index, slot))
                copy = nth_copy(colour, row[: slot + 1].count(colour))
                if spoken & (in_slot(colour, slot) | copy):
                    lit.append((index, slot))
    return tuple(lit or played)
