"""The walk, whole or as far as a player's choices have taken it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from codebreaker.coach.codes import checked_turns
from codebreaker.coach.hints import some_fitting
from codebreaker.coach.walks.choices import Choice, Peg
from codebreaker.coach.walks.dead_ends import DeadEnd, allowed_by, followed
from codebreaker.coach.walks.knowledge import Board
from codebreaker.coach.walks.musts import start, step_after
from codebreaker.coach.walks.routes import pick_for, router_for
from codebreaker.coach.walks.steps import Phase, WalkStep
from codebreaker.coach.work import Work, finish
from codebreaker.rules import Row, RuleError, Rules, Turn


class OpenTry(NamedTuple):
    """A choice that waits for the player, who taps `choice.need` pegs, one at a time."""

    choice: Choice
    last: WalkStep
    """The step before it, whose marks stand meanwhile. It is a blank one at the start."""
    picked: tuple[Peg, ...]
    options: tuple[Peg, ...]
    """The pegs that may be tapped next."""
    coach: tuple[Peg, ...]
    """The taps of the coach's own choice. They replace `picked`, and never lead nowhere."""

    @property
    def phase(self) -> Phase:
        """Whether it chooses colours or places."""
        return "places" if self.choice.of_places else "colours"

    @property
    def rows(self) -> tuple[int, ...]:
        """The indexes of the turns that it cites."""
        return self.choice.rows


class Progress(NamedTuple):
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
        tries = [step.reasons[0] for step in self.steps[:index] if step.tried]
        return self.kept[: sum(reason.numbers[0] for reason in tries)]


def walk(rules: Rules, turns: Iterable[Turn]) -> list[WalkStep]:
    """Return the steps from the clues to one row that fits, the same on every machine."""
    return finish(whole_walk(rules, turns))


def whole_walk(
    rules: Rules, turns: Iterable[Turn], only: Sequence[int] = ()
) -> Work[list[WalkStep]]:
    """`walk`, in slices. It heeds `only` the turns with these indexes, if any are given."""
    turns = checked_turns(rules, turns)
    indexes = only or range(len(turns))
    codes = yield from some_fitting(rules, [turns[index] for index in indexes])
    router = yield from router_for(Board(rules, turns, indexes), codes)
    first = start(router.board)
    return (yield from router.route(first, (yield from router.target(first, codes))))


def walking(rules: Rules, turns: Iterable[Turn], taps: Sequence[Peg] = ()) -> Work[Progress]:
    """Walk as far as these taps go. A tap that is no option is a RuleError."""
    turns = checked_turns(rules, turns)
    alive = yield from some_fitting(rules, turns)
    router = yield from router_for(Board(rules, turns, range(len(turns))), alive)
    board, last = router.board, start(router.board)
    row = yield from router.target(last, alive)
    steps: list[WalkStep] = []
    used = 0
    while True:
        musts, choice = yield from router.stretch(last)
        steps += musts
        last, kept = steps[-1] if steps else last, tuple(taps[:used])
        if not choice:
            return Progress(tuple(steps), row, kept)
        tapped, picked = tuple(taps[used : used + choice.need]), 0
        for peg in tapped:
            if peg not in (options := choice.options(board, last.after, picked)):
                raise RuleError(f"{peg!r} is not one of this try's options")
            picked |= options[peg]
        if len(tapped) < choice.need:
            offered = tuple(choice.options(board, last.after, picked))
            waiting = OpenTry(choice, last, tapped, offered, choice.pegs(pick_for(choice, row)))
            return Progress(tuple(steps), row, kept, open_try=waiting)
        used += choice.need
        steps.append(last := step_after(last, choice.made(board, last.after, picked)))
        if not (alive := (yield from allowed_by(last.reasons[0].shows, alive))):
            musts, dead_end = yield from followed([step for step in steps if step.tried])
            return Progress((*steps, *musts), row, kept, dead_end=dead_end)
        if picked != pick_for(choice, row):
            row = yield from router.target(last, alive)
