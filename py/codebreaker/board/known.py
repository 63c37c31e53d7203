"""What the coach knows, as the board shows it. It imports the coach, so only features import it."""

from collections.abc import Iterable, Sequence

from codebreaker.app.model import Lit
from codebreaker.app.overlay import Sign
from codebreaker.coach.factbits import (
    AT_LEAST,
    AT_MOST,
    IN_SLOT,
    NOT_IN_SLOT,
    FactBits,
    about,
    claims_behind,
    each,
    fact_of,
    in_slot,
    nth_copy,
    opposite,
)
from codebreaker.coach.reasoning.settling import Finding
from codebreaker.coach.reasoning.steps import Step
from codebreaker.rules import Rules, Turn


def signs_of(rules: Rules, known: FactBits, sure: FactBits) -> tuple[Sign, ...]:
    """Return a sign for each known fact. Those that are not `sure` are drawn as tried."""
    signs = []
    for colour in range(1, rules.colours + 1):
        facts = known & about(colour)
        copies = (facts & AT_LEAST).bit_count()
        no_more = copies >= rules.max_copies or bool(facts & opposite(nth_copy(colour, copies + 1)))
        tried = bool(facts & (AT_LEAST | AT_MOST) & ~sure)
        if copies:
            all_found = no_more and rules.max_copies > 1
            signs.append(Sign(colour, True, None, tried, copies=copies, no_more=all_found))
        elif no_more:
            # A colour that is out needs no signs in slots.
            signs.append(Sign(colour, False, None, tried))
            continue
        for fact in each(facts & (IN_SLOT | NOT_IN_SLOT)):
            slot = fact_of(fact).number + 1
            signs.append(Sign(colour, bool(fact & IN_SLOT), slot, not fact & sure))
    return tuple(signs)


def rows_lit(rows: Iterable[int]) -> Lit:
    """Light whole rows, given their indexes."""
    return tuple((row + 1, ()) for row in rows)


def pegs_lit(turns: Sequence[Turn], step: Step) -> Lit:
    """Light the rows that a step cites, and in them the pegs that it concludes about."""
    group = step.group.members if isinstance(step, Finding) and step.group else 0
    spoken_of = claims_behind(step.facts) | group
    lit = []
    for index in step.rows:
        row = turns[index].row
        slots = [
            slot + 1
            for slot, peg in enumerate(row)
            if peg and spoken_of & (in_slot(peg, slot) | nth_copy(peg, row[: slot + 1].count(peg)))
        ]
        lit.append((index + 1, tuple(slots)))
    return tuple(lit)
