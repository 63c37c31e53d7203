"""The techniques that go straight from one or two rows to a fact."""

from codebreaker.coach.factbits import FactBits
from codebreaker.coach.steps import Step
from codebreaker.coach.techniques.explaining import simplest
from codebreaker.coach.techniques.limits import Position, used_up
from codebreaker.coach.techniques.misplaced import MisplacedPegs


def nothing_scored(position: Position, known: FactBits) -> Step | None:
    """A row that scores nothing has no colour of the code."""
    limits = [limit for limit in position.scored if limit.certain and not limit.most]
    return simplest(position, known, used_up(limits, known))


def none_in_place(position: Position, known: FactBits) -> Step | None:
    """A row with no exact peg rules each of its pegs out of its slot."""
    limits = [limit for limit in position.exact if limit.certain and not limit.most]
    return simplest(position, known, used_up(limits, known))


def all_scored(position: Position, known: FactBits) -> Step | None:
    """When every peg of a row scores, the code has them all; when the row is full, no others."""
    limits = [limit for limit in position.scored if not limit.certain and not limit.most]
    limits += [limit for limit in position.missing if limit.certain and not limit.most]
    findings = list(used_up(limits, known))
    if not findings:
        return None
    first = findings[0]
    gains = sum(one.gains for one in findings if one.limit.rows == first.limit.rows)
    return simplest(position, known, [first._replace(gains=gains)])


def only_one_left(position: Position, known: FactBits) -> Step | None:
    """One colour is left for a slot, just enough slots for a colour, or colours for the code."""
    return simplest(position, known, used_up(position.by_rules, known))


def count_colours(position: Position, known: FactBits) -> Step | None:
    """The pegs known to score, or all those that can, come to the clue's total."""
    return simplest(position, known, used_up(position.scored, known))


def count_exact(position: Position, known: FactBits) -> Step | None:
    """The pegs known to be in place, or all those that can be, come to the clue's number."""
    return simplest(position, known, used_up(position.exact, known))


def count_misplaced(position: Position, known: FactBits) -> Step | None:
    """The pegs known to be misplaced come to the clue's number, so no other is misplaced."""
    return simplest(position, known, MisplacedPegs(position).used_up(known))


def missing_pegs(position: Position, known: FactBits) -> Step | None:
    """The code's pegs that a row does not match must be found among the other colours."""
    return simplest(position, known, used_up(position.missing, known))


def compare_rows(position: Position, known: FactBits) -> Step | None:
    """What sets two rows apart must account for what sets their clues apart."""
    return simplest(position, known, used_up(position.by_pairs, known))
