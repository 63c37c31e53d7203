"""Exercises that ask what the clues prove, by a direct deduction or by a try."""

from collections.abc import Mapping, Sequence

from codebreaker.app.model import Lit
from codebreaker.coach.work import Work
from codebreaker.features.learn.exercises.claims import Ask, answers_to, claim, question
from codebreaker.features.learn.exercises.counts import Idea, counts_of
from codebreaker.features.learn.exercises.exercise import Answer, Exercise, Page, Recipe, Tap
from codebreaker.features.learn.exercises.positions import (
    Pegs,
    Shape,
    codes_that_fit,
    draw_code,
    draw_turns,
    shuffled,
)
from codebreaker.features.learn.exercises.reasoning import Reasoning, Step, opposite
from codebreaker.features.learn.exercises.telling import belied, can_be_told, pages_of
from codebreaker.rules import Rules, Turn
from codebreaker.rules.dice import Dice
from codebreaker.words import Words

Proofs = Mapping[Answer, Sequence[Step]]


class Deduction(Exercise):
    """Accepts the answers that are true of every code that fits. Each has a proof."""

    ask: Ask
    subject: int
    codes: Sequence[Pegs]
    proofs: Proofs

    @property
    def ringed(self) -> bool:
        """Whether its proof is a try. Each takes some following, so only a few are offered."""
        return self.proofs[self.solution][0].tally is None

    def accepts(self, answer: Answer) -> bool:
        """Whether the clues prove an answer."""
        return answer in self.proofs

    def question(self, say: Words) -> str:
        """Ask."""
        if not self.ringed:
            return question(say, self.ask, self.subject)
        if self.tap is Tap.COLOUR:
            return say("Try each ringed colour: which one cannot be in the code?")
        return say("Try each ringed peg: which one cannot be in the right place?")

    def explanation(self, say: Words, answer: Answer) -> list[Page]:
        """Go through the answer's proof."""
        return pages_of(say, self.scene(), self.proofs[answer])

    def refutation(self, say: Words, answer: Answer) -> Page:
        """Show a code that fits, and of which the answer is false."""
        fact = opposite(claim(self.ask, self.subject, answer))
        return belied(say, self.scene(), next(filter(fact.holds, self.codes)), fact)

    def where_to_look(self) -> Lit:
        """Light the rows that the shortest proof uses."""
        rows = {row for step in self.proofs[self.solution] if step.tally for row in step.tally.rows}
        return tuple((row + 1, ()) for row in sorted(rows))


class Deduce(Recipe):
    """A position in which the ideas `taught` give every provable answer, and those `known` none."""

    known: frozenset[Idea]
    taught: frozenset[Idea]
    rules: Rules
    ask: Ask
    shapes: tuple[Shape, ...]
    # The length of the shortest proof.
    steps: int = 1

    def attempt(self, dice: Dice) -> Work[Exercise | None]:
        """Draw a position, and keep it if the lesson's idea is both needed and enough."""
        rules, ask, code = self.rules, self.ask, draw_code(dice, self.rules)
        turns = yield from draw_turns(dice, rules, code, self.shapes)
        if turns is None:
            return None
        options = answers_to(ask, rules, turns)
        counts = counts_of(rules, turns, self.known | self.taught)
        now = Reasoning(rules, counts)
        for subject in code if ask.tap is Tap.SLOT else (0,):
            claims = {answer: claim(ask, subject, answer) for answer in options}
            proofs = {one: now.proof_of(fact) for one, fact in claims.items() if now.knows(fact)}
            if min(map(len, proofs.values()), default=0) != self.steps:
                continue
            yield
            before = Reasoning(rules, [one for one in counts if one.idea in self.known])
            if any(before.knows(claims[answer]) for answer in proofs):
                continue
            if all(map(can_be_told, proofs.values())) and len(proofs) < len(options):
                return (yield from _if_complete(rules, turns, ask, subject, options, proofs))
        return None


class Try(Recipe):
    """A few things to try, of which one breaks a row, though no direct deduction rules it out."""

    known: frozenset[Idea]
    rules: Rules
    ask: Ask
    shapes: tuple[Shape, ...]
    # How many steps follow the try, the clash included.
    steps: int = 2
    choices: int = 2

    def attempt(self, dice: Dice) -> Work[Exercise | None]:
        """Draw a position, and keep it if one try soon fails."""
        rules, ask, code = self.rules, self.ask, draw_code(dice, self.rules)
        turns = yield from draw_turns(dice, rules, code, self.shapes)
        if turns is None:
            return None
        codes = yield from codes_that_fit(rules, turns)
        counts = counts_of(rules, turns, self.known)
        direct = Reasoning(rules, counts)
        tries = {one: opposite(claim(ask, 0, one)) for one in answers_to(ask, rules, turns)}
        possible = [one for one, fact in tries.items() if any(map(fact.holds, codes))]
        # A try is followed a row at a time, which is what makes it easier than comparing rows.
        by_row = [one for one in counts if len(one.rows) < 2]
        if ask.tap is Tap.COLOUR:
            by_row = [one for one in by_row if one.idea is Idea.ROW_TOTAL]
        for answer, fact in shuffled(dice, tries.items()):
            if answer in possible or direct.knows(opposite(fact)):
                continue
            yield
            after = Reasoning(rules, by_row, fact)
            proof = [*after.steps_to(after.clash.given), after.clash] if after.clash else []
            if len(proof) == self.steps + 1 and can_be_told(proof):
                others = shuffled(dice, possible)[: self.choices - 1]
                options = tuple(sorted([answer, *others]))
                return Deduction(
                    rules, turns, ask.tap, options, answer, ask, 0, codes, {answer: proof}
                )
        return None


def _if_complete(
    rules: Rules,
    turns: tuple[Turn, ...],
    ask: Ask,
    subject: int,
    options: tuple[Answer, ...],
    proofs: Proofs,
) -> Work[Exercise | None]:
    """Return the exercise, unless the clues prove an answer that the lesson cannot explain."""
    codes = yield from codes_that_fit(rules, turns)
    for answer in options:
        if answer not in proofs and all(map(claim(ask, subject, answer).holds, codes)):
            return None
        yield
    shortest = min(proofs, key=lambda answer: len(proofs[answer]))
    return Deduction(rules, turns, ask.tap, options, shortest, ask, subject, codes, proofs)
