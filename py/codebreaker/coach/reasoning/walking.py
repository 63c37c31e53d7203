"""A walk in which the player makes the tries, as far as their taps have taken it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from codebreaker.coach.codes import Codes, checked_turns
from codebreaker.coach.codes.conflicts import rows_needed, some_fitting
from codebreaker.coach.codes.filtering import satisfying
from codebreaker.coach.factbits import FactBits, each, facts_of
from codebreaker.coach.reasoning.settling import Clash, learn
from codebreaker.coach.reasoning.steps import Step, after_all, trimmed
from codebreaker.coach.reasoning.supposing import following
from codebreaker.coach.reasoning.tries import Peg, Try, peg_of
from codebreaker.coach.reasoning.walks import Router, WalkStep, as_steps, router_for
from codebreaker.coach.work import Work, finish
from codebreaker.rules import Row, RuleError, Rules, Turn


class OpenTry(NamedTuple):
    """A try that waits for the player, who taps its pegs one at a time."""

    choice: Try
    picked: tuple[Peg, ...]
    options: tuple[Peg, ...]
    """The pegs that may be tapped next."""
    coach: tuple[Peg, ...]
    """The taps of the coach's own choice. They replace `picked`, and never lead nowhere."""


class DeadEnd(NamedTuple):
    """The rows that a choice breaks, and the count that shows it, if one does."""

    rows: tuple[int, ...]
    clash: Clash | None


class WalkSoFar(NamedTuple):
    """The steps so far. They end at an open try, at a dead end, or else at the row."""

    steps: tuple[WalkStep, ...]
    row: Row
    """A row that fits, and keeps every choice but one that leads nowhere."""
    kept: tuple[Peg, ...]
    """The taps of the finished tries, less those of a try that leads nowhere."""
    open_try: OpenTry | None = None
    dead_end: DeadEnd | None = None

    def taps_before(self, index: int) -> tuple[Peg, ...]:
        """The taps that made the steps before this one, for going back to it."""
        moves = [step.move for step in self.steps[:index]]
        return self.kept[: sum(move.group.number for move in moves if isinstance(move, Try))]


def walking(rules: Rules, turns: Iterable[Turn], taps: Sequence[Peg] = ()) -> Work[WalkSoFar]:
    """Walk as far as these taps go. A tap that is no option is a RuleError."""
    turns = checked_turns(rules, turns)
    alive = yield from some_fitting(rules, turns)
    router = yield from router_for(rules, turns, alive)
    known = start = learn(rules, 0)
    row = yield from router.target(known, alive)
    moves: list[Step | Try] = []
    used = 0
    while True:
        musts, choice = yield from router.stretch(known)
        moves += musts
        known = after_all(rules, known, musts)
        so_far = WalkSoFar(tuple(as_steps(rules, start, moves)), row, tuple(taps[:used]))
        if not choice:
            return so_far
        coachs, tapped = choice.true_of(row), tuple(taps[used : used + choice.group.number])
        for peg in tapped:
            if peg not in (options := choice.options(rules, known)):
                raise RuleError(f"{peg!r} is not one of this try's options")
            choice = choice._replace(picked=choice.picked | options[peg])
        if len(tapped) < choice.group.number:
            offered = tuple(choice.options(rules, known))
            waiting = OpenTry(choice, tapped, offered, tuple(map(peg_of, each(coachs.picked))))
            return so_far._replace(open_try=waiting)
        used += len(tapped)
        moves.append(choice)
        known = learn(rules, known | choice.facts)
        if not (alive := (yield from satisfying(alive, facts_of(choice.facts)))):
            musts, dead_end = yield from _followed(router, known)
            steps = tuple(as_steps(rules, start, [*moves, *musts]))
            return so_far._replace(steps=steps, dead_end=dead_end)
        if choice != coachs:
            row = yield from router.target(known, alive)


def _followed(router: Router, known: FactBits) -> Work[tuple[list[Step], DeadEnd]]:
    """Follow facts that no code fits to a clash; failing that, name the rows that forbid them."""
    musts, clash = yield from following(router.rules, router.counts, known)
    if clash:
        needed, _ = trimmed(router.rules, known, musts, clash.grounds)
        return needed, DeadEnd(tuple(sorted(clash.source.rows)), clash)

    def forbid_them(codes: Codes) -> bool:
        return not finish(satisfying(codes, facts_of(known)))

    return [], DeadEnd((yield from rows_needed(router.rules, router.turns, forbid_them)), None)
