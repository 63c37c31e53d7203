"""Turns what a technique found into a step, with the plainest grounds and the pegs to light."""

from collections.abc import Iterable

from codebreaker.coach.factbits import (
    AT_MOST,
    CLAIMS,
    IN_SLOT,
    NOT_IN_SLOT,
    FactBits,
    about,
    any_colour_in,
    copies,
    each,
    fact_of,
    facts_of,
    in_slot,
    lowest,
    nth_copy,
    opposite,
    with_bookkeeping,
)
from codebreaker.coach.steps import Reason, Step
from codebreaker.coach.techniques.limits import Finding, Position


def simplest(position: Position, known: FactBits, findings: Iterable[Finding]) -> Step | None:
    """Make a step of the finding that is least to take in. `simplest_step` names it."""
    finding = min(findings, key=lambda one: effort(position, known, one), default=None)
    if finding is None:
        return None
    reason = Reason(facts_of(plainest(finding.grounds, known)), finding.as_count())
    pegs = pegs_spoken_of(position, finding)
    return Step("", finding.limit.rows, facts_of(finding.gains), pegs, reason)


def effort(position: Position, known: FactBits, finding: Finding) -> int:
    """Roughly how many things a player must look up to check a finding."""
    limit = finding.limit
    looked_up = (finding.grounds & known & ~position.from_the_start).bit_count()
    if len(limit.rows) == 2 and limit.topic != "scored-sum":
        return looked_up + limit.facts.bit_count()
    return looked_up


def plainest(grounds: FactBits, known: FactBits) -> FactBits:
    """Put grounds as a player knows them: "red is absent" rather than "red is not in slot 2"."""
    plain = grounds & CLAIMS
    for bit in each(grounds & ~CLAIMS):
        _, colour, slot = fact_of(bit)
        if absent := known & opposite(copies(colour, 1)):
            plain |= absent
        elif bit & NOT_IN_SLOT:
            plain |= known & any_colour_in(slot) or bit
        else:
            plain |= lowest(known & AT_MOST & about(colour))
    return plain


def fewest(position: Position, kept: FactBits, spare: FactBits, needed: FactBits) -> FactBits:
    """Return as few of `spare` as, with `kept` and bookkeeping, still give `needed`."""
    rules = position.rules
    if not needed & ~with_bookkeeping(rules, kept):
        return 0
    for kind in (NOT_IN_SLOT, IN_SLOT, ~(NOT_IN_SLOT | IN_SLOT)):
        for bit in each(spare & kind):
            if not needed & ~with_bookkeeping(rules, kept | spare ^ bit):
                spare ^= bit
    return spare


def pegs_spoken_of(position: Position, finding: Finding) -> tuple[tuple[int, int], ...]:
    """Return the pegs that were counted, compared or concluded about; failing that, whole rows."""
    limit = finding.limit
    spoken = limit.facts if len(limit.rows) == 2 else finding.counted | finding.gains
    spoken |= opposite(spoken)
    played, lit = [], []
    for index in limit.rows:
        row, clue = position.turns[index]
        whole_colours = limit.topic == "misplaced" or not any(clue)
        for slot, colour in enumerate(row):
            if colour:
                played.append((index, slot))
                copy = row[: slot + 1].count(colour)
                peg = in_slot(colour, slot) | nth_copy(colour, copy)
                if spoken & (about(colour) if whole_colours else peg):
                    lit.append((index, slot))
    return tuple(played if not lit or limit.topic in ("missing", "scored-sum") else lit)
