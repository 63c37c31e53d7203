"""Stepping through a walk. It knows no model, so a review or a lesson can use it as the bulb does.

Keep a `Spot`, wait for `Walk(rules, turns, spot.taps)`, and make a `Stop` of the two. Each of its
moves returns the next spot, and `walk_card.py` draws it.
"""

from collections import Counter
from typing import NamedTuple

from codebreaker.app.model import Job, Lit
from codebreaker.app.overlay import Choice, Overlay, Sign
from codebreaker.board.known import rows_lit, signs_of
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.tries import Peg
from codebreaker.coach.reasoning.walking import DeadEnd, OpenTry, WalkSoFar, walking
from codebreaker.coach.reasoning.walks import WalkStep
from codebreaker.coach.work import Work
from codebreaker.rules import RuleError, Rules, Turn

_FAILURES_KEPT = 20


class Spot(NamedTuple):
    """A place in a walk: the pegs chosen at its tries, and the index of the step on screen."""

    taps: tuple[Peg, ...] = ()
    step: int = 0
    # All the taps that led to each dead end met so far.
    failed: tuple[tuple[Peg, ...], ...] = ()


class Walked(NamedTuple):
    """A walk, and the taps that it accepted."""

    progress: WalkSoFar
    taps: tuple[Peg, ...]


class Walk(Job[Walked]):
    """Walks as far as some taps go. Some code must fit the turns."""

    # Once requested, it is finished before the next tap, which must meet the options it leaves.
    urgent = True

    rules: Rules
    turns: tuple[Turn, ...]
    taps: tuple[Peg, ...] = ()

    def work(self) -> Work[Walked]:
        """Start afresh if the taps are no options, as those that another build saved may not be."""
        try:
            return Walked((yield from walking(self.rules, self.turns, self.taps)), self.taps)
        except RuleError:
            return Walked((yield from walking(self.rules, self.turns)), ())


class Stop(NamedTuple):
    """What is on screen: a step or, after the last, an open try, a dead end or the row."""

    turns: tuple[Turn, ...]
    progress: WalkSoFar
    taps: tuple[Peg, ...]
    number: int
    failed: tuple[tuple[Peg, ...], ...]

    @classmethod
    def at(cls, turns: tuple[Turn, ...], walked: Walked, spot: Spot) -> "Stop":
        """Return the stop at a spot, or the last if the walk is not that long."""
        return cls(turns, *walked, min(spot.step, len(walked.progress.steps)), spot.failed)

    @property
    def step(self) -> WalkStep | None:
        """The must, or the try that has been made."""
        steps = self.progress.steps
        return steps[self.number] if self.number < len(steps) else None

    @property
    def open_try(self) -> OpenTry | None:
        """The choice that waits for the player."""
        return None if self.step else self.progress.open_try

    @property
    def dead_end(self) -> DeadEnd | None:
        """The row that the player's last choice breaks."""
        return None if self.step else self.progress.dead_end

    @property
    def arrived(self) -> bool:
        """Whether the row is built."""
        return not (self.step or self.open_try or self.dead_end)

    @property
    def failed_picks(self) -> list[tuple[Peg, ...]]:
        """The choices at the open try that have been followed to a dead end."""
        kept = self.progress.kept
        length = len(kept) + self.open_try.choice.group.number if self.open_try else 0
        here = [taps for taps in self.failed if len(taps) == length and taps[: len(kept)] == kept]
        return [taps[len(kept) :] for taps in here]

    @property
    def options(self) -> tuple[Peg, ...]:
        """The pegs to tap, less any that would repeat a failed choice, unless all would."""
        if not (waiting := self.open_try):
            return ()
        failed = [Counter(picks) for picks in self.failed_picks]
        fresh = [peg for peg in waiting.options if Counter((*waiting.picked, peg)) not in failed]
        return tuple(fresh) or waiting.options

    def onward(self) -> Spot:
        """Go to the next step, let the coach choose, or take back a try that leads nowhere."""
        if waiting := self.open_try:
            return self._to((*self.progress.kept, *waiting.coach), self.number)
        if self.dead_end:
            tries = [index for index, step in enumerate(self.progress.steps) if step.tried]
            return self._to(self.progress.kept, tries[-1])
        return self._to(self.taps, self.number + 1)

    def back(self) -> Spot | None:
        """Undo a pick or a try, or go to the step before. None if there is none."""
        if self.open_try and self.open_try.picked:
            return self._to(self.taps[:-1], self.number)
        if self.step and self.step.tried:
            return self._to(self.progress.taps_before(self.number), self.number)
        return self._to(self.taps, self.number - 1) if self.number else None

    def choosing(self, choice: Choice) -> Spot | None:
        """Take a tapped peg as a pick, if it is an option or has an option's colour."""
        alike = [peg for peg in self.options if peg.colour == choice.colour]
        if choice.slot and self._picks_played_pegs:
            alike = [peg for peg in alike if peg.slot == choice.slot - 1]
        return self._to((*self.taps, alike[0]), self.number) if alike else None

    @property
    def lit(self) -> Lit:
        """The rows that it cites."""
        speaker = self.step or self.dead_end or (self.open_try and self.open_try.choice)
        return rows_lit(speaker.rows if speaker else ())

    @property
    def overlay(self) -> Overlay:
        """All that is known by now, and what may be tapped."""
        waiting, steps = self.open_try, self.progress.steps[: self.number + 1]
        signs = [*signs_of(steps[-1].rules, steps[-1].known, steps[-1].sure)] if steps else []
        if not waiting:
            return Overlay(tuple(signs), fits=self._fits())
        signs += [Sign(peg.colour, True, _from_one(peg.slot), True) for peg in waiting.picked]
        shown = Overlay(tuple(signs), takes_taps=True)
        if self._picks_played_pegs:
            row = waiting.choice.rows[0] + 1
            slots = sorted(peg.slot for peg in self.options if peg.slot is not None)
            return shown._replace(offered_pegs=tuple((row, slot + 1) for slot in slots))
        return shown._replace(offered_colours=tuple(peg.colour for peg in self.options))

    def _to(self, taps: tuple[Peg, ...], step: int) -> Spot:
        is_news = self.dead_end and self.taps not in self.failed
        failed = (*self.failed, self.taps) if is_news else self.failed
        return Spot(taps, step, failed[-_FAILURES_KEPT:])

    @property
    def _picks_played_pegs(self) -> bool:
        return self.open_try is not None and self.open_try.choice.reason.idea is Idea.EXACT

    def _fits(self) -> tuple[bool | None, ...]:
        if broken := self.dead_end:
            return tuple(False if row in broken.rows else None for row in range(len(self.turns)))
        return (True,) * len(self.turns) if self.arrived else ()


def _from_one(slot: int | None) -> int | None:
    return None if slot is None else slot + 1
