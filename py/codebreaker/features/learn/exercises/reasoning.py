"""Follows counts as a person would: one settles its facts once it can be met in only one way."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from codebreaker.coach.facts import Fact
from codebreaker.features.learn.exercises.counts import Count
from codebreaker.rules import Rules


class Step(NamedTuple):
    """One count, and what it settles given some earlier facts. With no count, it is a try."""

    # Its place among the steps of its reasoning.
    order: int
    tally: Count | None
    given: tuple[Fact, ...]
    # Empty if the count cannot be met, which refutes the try.
    found: tuple[Fact, ...]
    # What `given` means for the count's own facts: that these are true, or that these are false.
    settled: tuple[Fact, ...] = ()


def opposite(fact: Fact) -> Fact:
    """Return the fact that is true exactly when this one is false."""
    kind, colour, number = fact
    if kind == "at-least":
        return Fact("at-most", colour, number - 1)
    if kind == "at-most":
        return Fact("at-least", colour, number + 1)
    return Fact("in-slot" if kind == "not-in-slot" else "not-in-slot", colour, number)


class Reasoning:
    """All that some counts settle, perhaps after a try, and the steps by which they do."""

    def __init__(self, rules: Rules, counts: Sequence[Count], tried: Fact | None = None) -> None:
        self._rules = rules
        self._steps: list[Step] = []
        # Each known fact, with the found fact that it is or plainly follows from, and its step.
        self._sources: dict[Fact, tuple[Fact, Step]] = {}
        self._false: set[Fact] = set()
        self.clash: Step | None = None
        if tried:
            self._take(Step(0, None, (), (tried,)))
        # Each pass uses only what earlier passes found, so that chains are as short as can be.
        while not self.clash and (steps := list(filter(None, map(self._step_from, counts)))):
            for step in sorted(steps, key=lambda step: bool(step.found)):
                self._take(step._replace(order=len(self._steps)))

    def knows(self, fact: Fact) -> bool:
        """Whether a fact has been found true."""
        return fact in self._sources

    def steps_to(self, facts: Iterable[Fact]) -> list[Step]:
        """List the steps that some known facts need, each cut down to what is used of it."""
        used: dict[Step, set[Fact]] = {}
        wanted = list(facts)
        while wanted:
            found, step = self._sources[wanted.pop()]
            if step not in used:
                wanted += step.given
            used.setdefault(step, set()).add(found)
        return [step._replace(found=tuple(sorted(used[step]))) for step in sorted(used)]

    def proof_of(self, fact: Fact) -> list[Step]:
        """List those steps, the last with all that it finds, unless that is a string of crosses."""
        *earlier, last = self.steps_to([fact])
        return [*earlier, last if fact.kind == "not-in-slot" else self._steps[last.order]]

    def _step_from(self, count: Count) -> Step | None:
        true, false = self._sources, self._false
        # A fact of `minus` being false counts like one of `plus` being true.
        members = [*count.plus, *map(opposite, count.minus)]
        needed = count.number + len(count.minus)
        met = [fact for fact in members if fact in true]
        failed = [fact for fact in members if fact in false]
        unsettled = [fact for fact in members if fact not in true and fact not in false]
        if len(met) > needed or (len(met) == needed and unsettled):
            found = () if len(met) > needed else tuple(map(opposite, unsettled))
            return Step(0, count, self._as_found(met), found, tuple(met))
        spare = len(members) - len(failed) - needed
        if spare < 0 or (spare == 0 and unsettled):
            found = () if spare < 0 else tuple(unsettled)
            settled = tuple(map(opposite, failed))
            return Step(0, count, self._as_found(settled), found, settled)
        return None

    def _as_found(self, facts: Iterable[Fact]) -> tuple[Fact, ...]:
        return tuple(sorted({self._sources[fact][0] for fact in facts}))

    def _take(self, step: Step) -> None:
        # A step that an earlier one of its pass contradicts is left for the next pass to refute.
        if self.clash or any(fact in self._false for fact in step.found):
            return
        self._steps.append(step)
        if not step.found:
            self.clash = step
        for found in step.found:
            for fact in self._implied_by(found):
                if fact not in self._sources and fact not in self._false:
                    self._sources[fact] = found, step
                    self._false.add(opposite(fact))

    def _implied_by(self, fact: Fact) -> Iterator[Fact]:
        """Yield a fact, and what goes without saying once it is known."""
        rules, (kind, colour, number) = self._rules, fact
        yield fact
        if kind == "at-least":
            yield from (Fact(kind, colour, fewer) for fewer in range(1, number))
        elif kind == "at-most":
            yield from (Fact(kind, colour, more) for more in range(number + 1, rules.max_copies))
            if number == 0:
                yield from (Fact("not-in-slot", colour, slot) for slot in range(rules.pegs))
        elif kind == "in-slot":
            yield Fact("at-least", colour, 1)
            others = (other for other in range(1, rules.colours + 1) if other != colour)
            yield from (Fact("not-in-slot", other, number) for other in others)
            if rules.max_copies == 1:
                slots = (slot for slot in range(rules.pegs) if slot != number)
                yield from (Fact("not-in-slot", colour, slot) for slot in slots)
