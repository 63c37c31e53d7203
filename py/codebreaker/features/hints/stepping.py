"""Stepping through a walk. It knows no model, so a review or a lesson can use it as the bulb does.

Keep a `Spot`, wait for `Walk(rules, turns, spot.taps)`, and make a `Stop` of the two. Each of its
moves returns the next spot, and `walk_card.py` draws it.
"""

from typing import NamedTuple

from codebreaker.app.model import Job, Lit
from codebreaker.app.overlay import Choice, Overlay, Sign
from codebreaker.coach.walks.choices import Peg
from codebreaker.coach.walks.dead_ends import DeadEnd
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.coach.walks.walking import OpenTry, Progress, walking
from codebreaker.coach.work import Work
from codebreaker.rules import RuleError, Rules, Turn


class Spot(NamedTuple):
    """A place in a walk: the pegs chosen at its tries, and the index of the step on screen."""

    taps: tuple[Peg, ...] = ()
    step: int = 0


class Walked(NamedTuple):
    """A walk, and the taps that it accepted."""

    progress: Progress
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
    progress: Progress
    taps: tuple[Peg, ...]
    number: int

    @classmethod
    def at(cls, turns: tuple[Turn, ...], walked: Walked, step: int) -> "Stop":
        """Return the stop with an index, or the last if the walk is not that long."""
        return cls(turns, *walked, min(step, len(walked.progress.steps)))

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

    def onward(self) -> Spot:
        """Go to the next step, let the coach choose, or take back a try that leads nowhere."""
        if waiting := self.open_try:
            return Spot((*self.progress.kept, *waiting.coach), self.number)
        if self.dead_end:
            tries = [index for index, step in enumerate(self.progress.steps) if step.tried]
            return Spot(self.progress.kept, tries[-1])
        return Spot(self.taps, self.number + 1)

    def back(self) -> Spot | None:
        """Undo a pick or a try, or go to the step before. None if there is none."""
        if self.open_try and self.open_try.picked:
            return Spot(self.taps[:-1], self.number)
        if self.step and self.step.tried:
            return Spot(self.progress.taps_before(self.number), self.number)
        return Spot(self.taps, self.number - 1) if self.number else None

    def choosing(self, choice: Choice) -> Spot | None:
        """Take a tapped peg as a pick, if it is an option or has an option's colour."""
        options = self.open_try.options if self.open_try else ()
        alike = [peg for peg in options if peg.colour == choice.colour]
        if choice.slot and self._picks_played_pegs:
            alike = [peg for peg in alike if peg.slot == choice.slot - 1]
        return Spot((*self.taps, alike[0]), self.number) if alike else None

    @property
    def lit(self) -> Lit:
        """The rows that it cites."""
        speaker = self.step or self.open_try
        rows = speaker.rows if speaker else (self.dead_end.row,) if self.dead_end else ()
        return tuple((row + 1, ()) for row in rows)

    @property
    def overlay(self) -> Overlay:
        """All that is known by now, and what may be tapped."""
        waiting, steps = self.open_try, self.progress.steps[: self.number + 1]
        signs = _signs_after(steps[-1]) if steps else []
        if not waiting:
            return Overlay(tuple(signs), fits=self._fits())
        signs += [Sign(peg.colour, True, _from_one(peg.slot), True) for peg in waiting.picked]
        shown = Overlay(tuple(signs), takes_taps=True)
        if self._picks_played_pegs:
            row = waiting.rows[0] + 1
            slots = sorted(peg.slot for peg in waiting.options if peg.slot is not None)
            return shown._replace(offered_pegs=tuple((row, slot + 1) for slot in slots))
        return shown._replace(offered_colours=tuple(peg.colour for peg in waiting.options))

    @property
    def _picks_played_pegs(self) -> bool:
        return self.open_try is not None and self.open_try.choice.kind == "try-exact"

    def _fits(self) -> tuple[bool | None, ...]:
        if broken := self.dead_end:
            return (*[None] * broken.row, False)
        return (True,) * len(self.turns) if self.arrived else ()


def _signs_after(step: WalkStep) -> list[Sign]:
    repeats = step.board.rules.max_copies > 1
    return [
        Sign(
            mark.colour,
            mark.note in ("in", "here"),
            _from_one(mark.slot),
            mark.tried,
            copies=mark.copies or 1,
            no_more=mark.no_more and repeats,
        )
        for mark in step.marks
    ]


def _from_one(slot: int | None) -> int | None:
    return None if slot is None else slot + 1
