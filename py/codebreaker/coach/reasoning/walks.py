"""The walk: from the clues to one row that fits, by musts and, where none is left, by tries."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from codebreaker.coach.choosing.costs import ROW
from codebreaker.coach.choosing.trials import trials_on
from codebreaker.coach.codes import checked_turns
from codebreaker.coach.codes.conflicts import some_fitting
from codebreaker.coach.codes.sampling import listed, spread
from codebreaker.coach.factbits import (
    ABSENT,
    AT_MOST,
    CLAIMS,
    IN_SLOT,
    FactBits,
    claims_of,
    clauses,
    facts_of,
    placed_row,
)
from codebreaker.coach.reasoning.counts import counts
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.settling import Finding, is_easy_to_follow, is_solved, learn
from codebreaker.coach.reasoning.steps import Step, after_all, trimmed
from codebreaker.coach.reasoning.supposing import following
from codebreaker.coach.reasoning.tries import Try, colours_are_open, next_try
from codebreaker.rules import Row, Rules, Turn
from codebreaker.rules.levels import checked_row
from codebreaker.work import finish

_SAMPLE = 400
_CANDIDATES = 120
_FINALISTS = 6
_EFFORT = 80
"""Steps times rows, over the finalists: this bounds the time, alike on every machine."""
_STEP = ROW // 100
"""A walk may be one step longer if its row saves a hundredth of a row."""
_SMALL_GROUP = 4
_MOST_NAMED = 6
_MOST_LIMITS = 2
_FORCED = (Idea.CODE_LENGTH, Idea.LAST_SLOT, Idea.LAST_COLOUR)


@dataclass(frozen=True)
class WalkStep:
    """A must or a try. Only `tried`, `rows` and `holds` are stable."""

    rules: Rules = field(repr=False)
    move: Step | Try
    sequels: tuple[Finding, ...]
    """What the rules then leave no choice about, which is too plain for a step of its own."""
    known: FactBits = field(repr=False)

    @property
    def tried(self) -> bool:
        """True for a free choice, and False for what must then follow."""
        return isinstance(self.move, Try)

    @property
    def rows(self) -> tuple[int, ...]:
        """The indexes of the turns that it cites."""
        return self.move.rows

    def holds(self, code: Row) -> bool:
        """Whether its conclusion, or its choice, is true of this code."""
        code = checked_row(self.rules, code, "code")
        return all(fact.holds(code) for fact in facts_of(self.move.facts))

    @property
    def draft(self) -> Row:
        """The row so far."""
        return placed_row(self.rules, self.known)


def walk(rules: Rules, turns: Iterable[Turn]) -> list[WalkStep]:
    """Return the steps from the clues to one row that fits, the same on every machine."""
    router = Router(rules, checked_turns(rules, turns))
    return router.route(router.target())


class Router:
    """Finds the walks of one position. Routes to different codes share their first steps."""

    def __init__(self, rules: Rules, turns: Sequence[Turn]) -> None:
        self._rules, self._turns, self._counts = rules, turns, counts(rules, turns)
        self._sample = finish(listed(finish(some_fitting(rules, turns)), _SAMPLE))
        self._candidates = [self._sample[n] for n in spread(len(self._sample), _CANDIDATES)]
        self._claims = list(map(claims_of, self._candidates))
        self._stretches: dict[FactBits, tuple[list[Step], Try | None]] = {}

    def target(self) -> Row:
        """Pick a code that fits, is good to play, and is quick to reach."""
        trials = finish(trials_on(self._rules, self._sample))
        costs = [
            (trials.cost(trials.clues(code)) // len(self._sample), code)
            for code in self._candidates
        ]
        finalists, effort = [], 0
        for cost, code in sorted(costs)[:_FINALISTS]:
            length = len(self.route(code))
            finalists.append((cost + _STEP * length, code))
            effort += length * (len(self._turns) + 2)
            if effort > _EFFORT:
                break
        return min(finalists)[1]

    def route(self, code: Row, told: Sequence[Step] = ()) -> list[WalkStep]:
        """Return the steps after those already `told`, if every try is true of this code."""
        start = known = after_all(self._rules, 0, told)
        moves: list[Step | Try] = []
        while True:
            if known not in self._stretches:
                self._stretches[known] = self._stretch(known)
            musts, choice = self._stretches[known]
            moves += musts
            if not choice:
                return _as_steps(self._rules, start, moves)
            moves.append(made := choice.true_of(code))
            known = after_all(self._rules, known | made.facts, musts)

    def _stretch(self, known: FactBits) -> tuple[list[Step], Try | None]:
        """Return the musts from facts that some code fits, and the try after them, if any."""
        rules, usable = self._rules, partial(_is_usable, self._rules)
        findings, _ = finish(following(rules, self._counts, known, usable=usable))
        goal = after_all(rules, known, findings)
        if is_solved(rules, goal):
            return trimmed(rules, known, findings, goal & IN_SLOT)[0], None
        if colours_are_open(rules, goal):
            # Crossing pegs off waits for the colours, unless it settles one or places a peg.
            goal &= CLAIMS | ABSENT
        musts, _ = trimmed(rules, known, findings, goal)
        return musts, next_try(rules, self._counts, after_all(rules, known, musts), self._claims)


def _is_usable(rules: Rules, finding: Finding) -> bool:
    is_a_list = _only_limits_copies(finding) and len(facts_of(finding.facts)) > _MOST_LIMITS
    return is_easy_to_follow(rules, finding) and not is_a_list


def _only_limits_copies(finding: Finding) -> bool:
    """Whether it says only "at most once" or the like, while its count has room for more pegs."""
    has_room = (finding.grounds & CLAIMS).bit_count() < finding.source.total
    return has_room and not finding.facts & ~(AT_MOST & ~ABSENT)


def _as_steps(rules: Rules, known: FactBits, moves: Sequence[Step | Try]) -> list[WalkStep]:
    """Make steps of a walk's moves. A short one takes with it what the rules then force."""
    steps: list[WalkStep] = []
    ends_at_the_row = is_solved(rules, known | sum(move.facts for move in moves))
    for index, move in enumerate(moves):
        known = learn(rules, known | move.facts)
        # Several forced pegs are brief only if they can be given as the finished row.
        finishes = ends_at_the_row and all(map(_is_forced, moves[index:]))
        if steps and isinstance(move, Finding) and _can_follow_on(steps[-1], move, finishes):
            last = steps.pop()
            steps.append(WalkStep(rules, last.move, (*last.sequels, move), known))
        else:
            steps.append(WalkStep(rules, move, (), known))
    return steps


def _is_forced(move: Step | Try) -> bool:
    return isinstance(move, Finding) and move.idea in _FORCED


def _can_follow_on(last: WalkStep, finding: Finding, finishes: bool) -> bool:
    move = last.move
    is_one_peg = not last.sequels and (finding.facts & CLAIMS).bit_count() <= 1
    if _only_limits_copies(finding) or not (_is_forced(finding) and (finishes or is_one_peg)):
        return False
    if isinstance(move, Try):
        # Until the colours are settled, each choice gets a step to itself.
        return move.of_places and move.group.members.bit_count() <= _SMALL_GROUP
    # A peg that is placed takes twice the words, since its slot is named too.
    named = len(facts_of(move.grounds)) + 2 * (move.facts & IN_SLOT).bit_count()
    is_brief = named <= _MOST_NAMED and clauses(move.grounds | move.facts) <= 2
    return is_brief and isinstance(move, Finding) and len(move.rows) < 2
