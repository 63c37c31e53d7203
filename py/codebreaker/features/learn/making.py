"""Makes an exercise from a plan: draws positions until one suits every task."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

from codebreaker.app.model import Job
from codebreaker.board.asking.attempts import parts_of
from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.codes.conflicts import provable_facts
from codebreaker.coach.codes.sampling import listed
from codebreaker.coach.factbits import (
    AT_LEAST,
    IN_SLOT,
    NOT_IN_SLOT,
    FactBits,
    copies_of,
    fact_of,
    opposite,
    pegs_of,
)
from codebreaker.coach.reasoning.counts import Count, counts
from codebreaker.coach.reasoning.ideas import GENTLE, Idea
from codebreaker.coach.reasoning.posing import Posed, carried_counts
from codebreaker.coach.reasoning.questions import Ask, question_about
from codebreaker.coach.reasoning.settling import Finding, Group, follow, group_of, learn, settle
from codebreaker.coach.reasoning.steps import Step, after_all
from codebreaker.coach.reasoning.supposing import suppositions
from codebreaker.features.learn.lesson import Plan
from codebreaker.features.learn.positions import draw_code, draw_turns, shuffled
from codebreaker.features.learn.tasks.building import BuildRow, WhenTallied
from codebreaker.features.learn.tasks.marking import CrossOut
from codebreaker.features.learn.tasks.probing import PlayProbe
from codebreaker.features.learn.tasks.questions import AnswerQuestion, CarryGroup
from codebreaker.features.learn.tasks.scoring import CountPegs
from codebreaker.features.learn.tasks.supposing import FollowSupposed, PlaceSupposed
from codebreaker.features.learn.tasks.task import Task
from codebreaker.rules import Rules, Turn, score
from codebreaker.rules.dice import Dice
from codebreaker.rules.scoring import Earning
from codebreaker.work import Work, finish

# The fussiest plan takes about 75 draws on average, so none reaches this by chance.
_MOST_DRAWS = 5000
# What is left to work out when the player is asked to crack the code.
_MOST_STEPS_LEFT = 4
_OF_TWO_ROWS = (Idea.CHANGED_COLOURS, Idea.TWO_SCORES, Idea.CHANGED_SLOTS)
_PLAINLY_READ = (Idea.NONE_IN_PLACE, Idea.EXACT)
_NEED_NO_LESSON = (*_PLAINLY_READ, Idea.ALL_SCORED, Idea.LAST_SLOT)


class Exercise(NamedTuple):
    """A position, the notes that come with it, and what the player does there."""

    rules: Rules
    code: Pegs
    turns: tuple[Turn, ...]
    noted: FactBits
    tasks: tuple[Task, ...]


class MakeExercise(Job[Exercise]):
    """Makes an exercise of a lesson, the same for a seed on every machine."""

    lesson: int
    plan: Plan
    seed: int

    def work(self) -> Work[Exercise]:
        """Draw until a position suits."""
        dice, rules = Dice(self.seed), self.plan.rules
        for _ in range(_MOST_DRAWS):
            code = draw_code(dice, rules)
            if turns := (yield from draw_turns(dice, rules, code, self.plan.rows)):
                setter = _Setter(self.lesson, rules, code, turns, dice)
                if exercise := (yield from setter.exercise(self.plan)):
                    return exercise
            yield
        raise ValueError(
            f"none of {_MOST_DRAWS:,} positions suits the tasks {self.plan.tasks} "
            f"of lesson {self.lesson}: change the plan's rows or its tasks"
        )


class _Setter:
    """Sets tasks on one position, in order. A maker returns [] if the position does not suit."""

    def __init__(
        self, lesson: int, rules: Rules, code: Pegs, turns: tuple[Turn, ...], dice: Dice
    ) -> None:
        self.rules, self.code, self.turns, self.dice = rules, code, turns, dice
        self.taught = [idea for idea in Idea if idea.lesson <= lesson]
        # The harder ideas have been met only on boards where no colour repeats.
        self.earlier = [
            idea
            for idea in self.taught
            if idea.lesson < lesson and (rules.max_copies == 1 or idea.grade == GENTLE)
        ]
        self.known = learn(rules, 0)
        self.noted: FactBits = 0
        self.has_asked = False
        self.probed: tuple[Pegs, ...] = ()

    def exercise(self, plan: Plan) -> Work[Exercise | None]:
        codes = yield from fitting(self.rules, self.turns)
        self.codes = tuple((yield from listed(codes, codes.count)))
        self.provable = yield from provable_facts(self.rules, self.turns)
        for finding in self._follow([*self.earlier, *_PLAINLY_READ], self.turns[: plan.noted]):
            self.noted |= finding.facts
        self.known = learn(self.rules, self.noted)
        tasks: list[Task] = []
        for name in plan.tasks:
            yield
            if not (more := MAKERS[name](self) if name in MAKERS else self.question(Idea[name])):
                return None
            tasks += more
        return Exercise(self.rules, self.code, self.turns, self.noted, tuple(tasks))

    def count_pegs(self, kind: Earning) -> list[Task]:
        return [CountPegs(self.code, kind)]

    def question(self, idea: Idea) -> list[Task]:
        """Ask what an idea settles. The first question must be beyond the earlier lessons."""
        finding = self._settled(filter(self._is_plain, counts(self.rules, self.turns, [idea])))
        if not finding or not (self.has_asked or self._is_new(finding)):
            return []
        ask = question_about(self.turns, finding).ask
        if self.rules.max_copies > 1 and ask is not Ask.COLOUR_TWICE:
            return []
        if idea in (Idea.EXACT, Idea.NONE_MISPLACED) and ask is not Ask.PEG_IN_PLACE:
            return []
        if idea is Idea.NONE_IN_PLACE and finding.facts.bit_count() < 3:
            return []
        return [self._asking(finding)]

    def pencil(self) -> list[Task]:
        finding = self._settled(counts(self.rules, self.turns, [Idea.NOTHING_SCORED]))
        if not finding:
            return []
        self.known = learn(self.rules, self.known | finding.facts)
        return [CrossOut(finding)]

    def carry(self) -> list[Task]:
        """Find what the first row leaves out, carry that group, and count the rest of its row."""
        left_out = group_of(counts(self.rules, self.turns, [Idea.LEFT_OUT])[0], self.known)
        if not (left_out and left_out.rows == (0,) and (group := left_out.group)):
            return []
        rests = carried_counts(counts(self.rules, self.turns, [Idea.SCORE]), group)
        holders = [row for row, _ in self.turns if not group.members & ~copies_of(row)]
        if len(holders) > 1 or not (finding := self._settled(rests)):
            return []
        for count in counts(self.rules, self.turns, self.earlier):
            if (plainer := self._settled([count])) and not finding.facts & ~plainer.facts:
                return []
        carrying = CarryGroup(group, source=1, target=finding.rows[0] + 1)
        return [self._asking(left_out), carrying, self._asking(finding, group)]

    def suppose(self) -> list[Task]:
        """Find a played peg that no one row rules out, and that breaks just one in two steps."""
        rules, known = self.rules, self.known
        by_row = [idea for idea in self.earlier if idea not in _OF_TWO_ROWS]
        direct = after_all(rules, known, self._follow(by_row, self.turns))
        played = reduce(or_, [pegs_of(turn.row) for turn in self.turns])
        goals = opposite(played) & self.provable & ~direct
        exact_counts = counts(rules, self.turns, [Idea.EXACT])
        for one in finish(suppositions(rules, exact_counts, known, goals, most=2)):
            supposed = learn(rules, known | one.supposed)
            # The proof keeps only the pegs that it needs, but the player may name any that follow.
            step = _in_full(one.steps, supposed)
            # A peg that is forced in is easier to follow than several that are ruled out.
            if not step or question_about(self.turns, step).ask is not Ask.PEG_IN_PLACE:
                continue
            one = one._replace(steps=(step,))
            # The reply explains one broken row, which must be the one that the player tapped.
            asked = parts_of(Posed(rules, self.turns, known, one))[-1].asked
            if asked and len(asked.answers) == 1:
                return [
                    PlaceSupposed(fact_of(one.supposed)),
                    FollowSupposed(Posed(rules, self.turns, supposed, step), known),
                    self._asking(one),
                    CrossOut(one),
                ]
        return []

    def build(self) -> list[Task]:
        return [BuildRow(self.codes, "always")] if len(self.codes) > 1 else []

    def mend(self) -> list[Task]:
        """Start from a row that is one colour short of the first row's score."""
        start, (row, clue) = draw_code(self.dice, self.rules), self.turns[0]
        is_short = sum(score(start, row)) == sum(clue) - 1
        return [BuildRow(self.codes, "always", start)] if is_short else []

    def crack(self, tallying: WhenTallied) -> list[Task]:
        """End on the one code that fits, once it is a few steps away. Tallies find the places."""
        if len(self.codes) > 1 or self.code == tuple(range(1, self.rules.pegs + 1)):
            return []
        wanted = AT_LEAST if tallying == "always" else IN_SLOT
        ideas = [*self.taught, *(_NEED_NO_LESSON if tallying == "never" else ())]
        steps = self._follow(ideas, self.turns)[: _MOST_STEPS_LEFT + 2 * (wanted == IN_SLOT)]
        found = (after_all(self.rules, self.known, steps) & wanted).bit_count()
        task = BuildRow(self.codes, tallying, probed=self.probed)
        return [task] if found == self.rules.pegs else []

    def probe(self, *, offers: bool) -> list[Task]:
        """With three colours left for one slot, ask for a row that tells them apart."""
        slots = [n for n, pegs in enumerate(zip(*self.codes, strict=True)) if len(set(pegs)) > 1]
        if len(self.codes) != 3 or len(slots) != 1:
            return []
        slot, self.noted = slots[0], self.provable & ~NOT_IN_SLOT
        first, second, _ = (code[slot] for code in shuffled(self.dice, self.codes))
        here, there, _ = shuffled(self.dice, set(range(self.rules.pegs)) - {slot})

        def row_with(changes: dict[int, int]) -> Pegs:
            return tuple(changes.get(n, peg) for n, peg in enumerate(self.turns[-1].row) if peg)

        probe = row_with({slot: first, here: second})
        rows = [probe, row_with({slot: first}), row_with({here: first, there: second})]
        task = PlayProbe(
            self.codes, slot, probe, tuple(shuffled(self.dice, rows)) if offers else ()
        )
        # Once the probe has been played, its clue leaves one code.
        self.probed = self.codes
        self.codes, self.known = (self.code,), learn(self.rules, pegs_of(self.code))
        return [task]

    def _follow(self, ideas: Sequence[Idea], turns: Sequence[Turn]) -> list[Finding]:
        outcomes = follow(self.rules, counts(self.rules, turns, ideas), self.known)
        return [one for one in outcomes if isinstance(one, Finding)]

    def _settled(self, some: Iterable[Count]) -> Finding | None:
        outcomes = (settle(count, self.known) for count in some)
        return next((one for one in outcomes if isinstance(one, Finding)), None)

    def _is_plain(self, count: Count) -> bool:
        """Whether any rows that it compares are full, and next to each other."""
        rows = sorted(count.rows)
        return len(rows) < 2 or (rows[1] == rows[0] + 1 and all(self.turns[rows[0]].row))

    def _is_new(self, finding: Finding) -> bool:
        before = after_all(self.rules, self.known, self._follow(self.earlier, self.turns))
        return bool(finding.facts & ~before)

    def _asking(self, step: Step, carried: Group | None = None) -> Task:
        posed = Posed(self.rules, self.turns, self.known, step, carried)
        self.known, self.has_asked = learn(self.rules, self.known | step.facts), True
        return AnswerQuestion(posed, self.provable)


def _in_full(steps: Sequence[Step], known: FactBits) -> Finding | None:
    """Return all that a count settles, if it is the only step."""
    match steps:
        case (Finding(count),) if isinstance(whole := settle(count, known), Finding):
            return whole
        case _:
            return None


MAKERS: dict[str, Callable[[_Setter], list[Task]]] = {
    "count-exact": partial(_Setter.count_pegs, kind="exact"),
    "count-misplaced": partial(_Setter.count_pegs, kind="misplaced"),
    "pencil": _Setter.pencil,
    "carry": _Setter.carry,
    "suppose": _Setter.suppose,
    "mend": _Setter.mend,
    "build": _Setter.build,
    "choose-probe": partial(_Setter.probe, offers=True),
    "build-probe": partial(_Setter.probe, offers=False),
    "crack": partial(_Setter.crack, tallying="always"),
    "crack-alone": partial(_Setter.crack, tallying="as-a-hint"),
    "crack-untallied": partial(_Setter.crack, tallying="never"),
}
