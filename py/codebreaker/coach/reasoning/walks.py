"""The walk: from the clues to one row that fits, by musts and, where none is left, by tries."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from codebreaker.coach.choosing.costs import ROW
from codebreaker.coach.choosing.trials import trials_on
from codebreaker.coach.codes import Codes, checked_turns
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.codes.conflicts import some_fitting
from codebreaker.coach.codes.sampling import listed, spread
from codebreaker.coach.factbits import (
    ABSENT,
    CLAIMS,
    IN_SLOT,
    FactBits,
    clauses,
    facts_of,
    placed_row,
)
from codebreaker.coach.reasoning.counts import counts
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.settling import Finding, is_easy_to_follow, is_solved, learn
from codebreaker.coach.reasoning.steps import Step, after_all, trimmed
from codebreaker.coach.reasoning.supposing import following
from codebreaker.coach.reasoning.tries import Try, claims_of, colours_are_open, next_try
from codebreaker.coach.work import Work, finish
from codebreaker.rules import Row, Rules, Turn
from codebreaker.rules.levels import checked_row

_SAMPLE = 400
_CANDIDATES = 120
_CANDIDATES_A_SLICE = 40
_FINALISTS = 6
_EFFORT = 80
"""Steps times rows, over the finalists: this bounds the time, alike on every machine."""
_STEP = ROW // 100
"""A walk may be one step longer if its row saves a hundredth of a row."""
_SMALL_GROUP = 4
_MOST_NAMED = 6
_FORCED = (Idea.CODE_LENGTH, Idea.LAST_SLOT, Idea.LAST_COLOUR)


@dataclass(frozen=True)
class WalkStep:
    """A must or a try. Only `tried`, `rows` and `holds` are stable."""

    rules: Rules = field(repr=False)
    move: Step | Try
    sequels: tuple[Finding, ...]
    """What the rules then leave no choice about, which is too plain for a step of its own."""
    known: FactBits = field(repr=False)
    sure: FactBits = field(repr=False)
    """The part of `known` that rests on no try."""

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
    turns = checked_turns(rules, turns)
    codes = finish(some_fitting(rules, turns))
    router, start = finish(router_for(rules, turns, codes)), learn(rules, 0)
    return finish(router.route(start, finish(router.target(start, codes))))


class Router:
    """Finds the walks of one position. Routes to different codes share their first steps."""

    def __init__(self, rules: Rules, turns: tuple[Turn, ...], sample: list[Pegs]) -> None:
        self.rules, self.turns = rules, turns
        self.counts = counts(rules, turns)
        self._sample = sample
        self._witnesses = [claims_of(sample[index]) for index in spread(len(sample), _CANDIDATES)]
        self._stretches: dict[FactBits, tuple[list[Step], Try | None]] = {}
        self._targets: dict[FactBits, Pegs] = {}

    def stretch(self, known: FactBits) -> Work[tuple[list[Step], Try | None]]:
        """Return the musts from facts that some code fits, and the try after them, if any."""
        if known not in self._stretches:
            musts = yield from self._musts(known)
            after = after_all(self.rules, known, musts)
            choice = (
                None
                if is_solved(self.rules, after)
                else next_try(self.rules, self.counts, after, self._witnesses)
            )
            self._stretches[known] = musts, choice
            yield
        return self._stretches[known]

    def _musts(self, known: FactBits) -> Work[list[Step]]:
        rules, easy = self.rules, partial(is_easy_to_follow, self.rules)
        steps, _ = yield from following(rules, self.counts, known, usable=easy)
        after = after_all(rules, known, steps)
        if is_solved(rules, after):
            after &= IN_SLOT
        elif colours_are_open(rules, after):
            # Crossing pegs off waits for the colours, unless it settles one or places a peg.
            after &= CLAIMS | ABSENT
        return trimmed(rules, known, steps, after)[0]

    def route(self, known: FactBits, code: Pegs | Row) -> Work[list[WalkStep]]:
        """Return the steps from some facts, if every try picks what is true of this code."""
        moves: list[Step | Try] = []
        after = known
        while True:
            musts, choice = yield from self.stretch(after)
            moves += musts
            if not choice:
                return as_steps(self.rules, known, moves)
            moves.append(made := choice.true_of(code))
            after = after_all(self.rules, after | made.facts, musts)

    def target(self, known: FactBits, alive: Codes) -> Work[Pegs]:
        """Of the codes that some facts allow, pick one that is good to play and quick to reach."""
        if known not in self._targets:
            trials = yield from trials_on(self.rules, self._sample)
            costs: list[tuple[int, Pegs]] = []
            # At the start every code is alive, and they have just been listed.
            at_the_start = known == learn(self.rules, 0)
            pool = self._sample if at_the_start else (yield from listed(alive, _CANDIDATES))
            for code in (pool[index] for index in spread(len(pool), _CANDIDATES)):
                costs.append((trials.cost(trials.clues(code)) // len(self._sample), code))
                if len(costs) % _CANDIDATES_A_SLICE == 0:
                    yield
            finalists, effort = [], 0
            for cost, code in sorted(costs)[:_FINALISTS]:
                length = len((yield from self.route(known, code)))
                finalists.append((cost + _STEP * length, code))
                effort += length * (len(self.turns) + 2)
                if effort > _EFFORT:
                    break
            self._targets[known] = min(finalists)[1]
        return self._targets[known]


def as_steps(rules: Rules, known: FactBits, moves: Sequence[Step | Try]) -> list[WalkStep]:
    """Make steps of a walk's moves. A short one takes with it what the rules then force."""
    steps: list[WalkStep] = []
    sure, has_tried = known, False
    ends_at_the_row = is_solved(rules, known | sum(move.facts for move in moves))
    for index, move in enumerate(moves):
        known = learn(rules, known | move.facts)
        has_tried |= isinstance(move, Try)
        sure = sure if has_tried else known
        # Several forced pegs are brief only if they can be given as the finished row.
        finishes = ends_at_the_row and all(map(_is_forced, moves[index:]))
        if steps and isinstance(move, Finding) and _can_follow_on(steps[-1], move, finishes):
            last = steps.pop()
            steps.append(WalkStep(rules, last.move, (*last.sequels, move), known, sure))
        else:
            steps.append(WalkStep(rules, move, (), known, sure))
    return steps


def _is_forced(move: Step | Try) -> bool:
    return isinstance(move, Finding) and move.idea in _FORCED


def _can_follow_on(last: WalkStep, finding: Finding, finishes: bool) -> bool:
    move = last.move
    is_one_peg = not last.sequels and (finding.facts & CLAIMS).bit_count() <= 1
    if not (_is_forced(finding) and (finishes or is_one_peg)):
        return False
    if isinstance(move, Try):
        # Until the colours are settled, each choice gets a step to itself.
        return move.of_places and move.group.members.bit_count() <= _SMALL_GROUP
    # A peg that is placed takes twice the words, since its slot is named too.
    named = len(facts_of(move.grounds)) + 2 * (move.facts & IN_SLOT).bit_count()
    is_brief = named <= _MOST_NAMED and clauses(move.grounds | move.facts) <= 2
    return is_brief and isinstance(move, Finding) and len(move.rows) < 2


_latest: list[Router] = []


def router_for(rules: Rules, turns: tuple[Turn, ...], codes: Codes) -> Work[Router]:
    """Return the router of a position. The latest is kept, since each tap asks for it again."""
    if not any((one.rules, one.turns) == (rules, turns) for one in _latest):
        router = Router(rules, turns, (yield from listed(codes, _SAMPLE)))
        yield
        _latest[:] = [router]
    return _latest[0]
