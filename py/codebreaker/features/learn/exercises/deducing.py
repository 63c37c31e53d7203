"""Exercises that ask what the clues prove, by counts alone or by a supposition."""

from collections.abc import Mapping, Sequence

from codebreaker.app.model import Lit
from codebreaker.board.known import rows_lit
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.factbits import NOT_IN_SLOT, FactBits, bits_of, fact_of, opposite
from codebreaker.coach.reasoning.counts import counts
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.questions import Answer, Ask, claim
from codebreaker.coach.reasoning.settling import learn
from codebreaker.coach.reasoning.steps import Step, Supposition, after_all, trimmed
from codebreaker.coach.reasoning.supposing import following, suppositions
from codebreaker.coach.work import Work
from codebreaker.features.learn.exercises.exercise import Exercise, Pick, Recipe, Slide
from codebreaker.features.learn.exercises.positions import (
    Shape,
    codes_that_fit,
    draw_code,
    draw_turns,
    shuffled,
)
from codebreaker.features.learn.exercises.telling import belied, can_be_told, slides_of
from codebreaker.rules import Rules, Turn
from codebreaker.rules.dice import Dice
from codebreaker.words import Words, rich
from codebreaker.words.steps import ask_in_words

Proofs = Mapping[Answer, Sequence[Step]]

_PICKS = {
    Ask.ITS_SLOT: Pick.SLOT,
    Ask.NOT_ITS_SLOT: Pick.SLOT,
    Ask.PEG_IN_PLACE: Pick.PEG,
    Ask.PEG_NOT_IN_PLACE: Pick.PEG,
}


class WhatFollows(Exercise):
    """Accepts the answers that are true of every code that fits. Each has a proof."""

    ask: Ask
    # The colour whose slot is asked for, or else 0.
    subject: int
    codes: Sequence[Pegs]
    proofs: Proofs

    @property
    def ringed(self) -> bool:
        """Whether its proof is a supposition. Each takes some following, so few are offered."""
        return isinstance(self.proofs[self.solution][0], Supposition)

    def accepts(self, answer: Answer) -> bool:
        """Whether the clues prove an answer."""
        return answer in self.proofs

    def question(self, say: Words) -> str:
        """Ask."""
        if not self.ringed:
            return ask_in_words(say, self.ask, rich.peg(self.subject))
        if self.pick is Pick.COLOUR:
            return say("Suppose that each ringed colour is in: which one breaks a row?")
        return say("Suppose that each ringed peg is exact: which one breaks a row?")

    def explanation(self, say: Words, answer: Answer) -> list[Slide]:
        """Go through the answer's proof."""
        return slides_of(say, self.scene(), self.proofs[answer])

    def refutation(self, say: Words, answer: Answer) -> Slide:
        """Show a code that fits, and of which the answer is false."""
        fact = fact_of(opposite(bits_of(self.rules, [claim(self.ask, self.subject, answer)])))
        return belied(say, self.scene(), next(filter(fact.holds, self.codes)), fact)

    def where_to_look(self) -> Lit:
        """Light the rows that the shortest proof uses."""
        return rows_lit(sorted({row for step in self.proofs[self.solution] for row in step.rows}))


class Deduce(Recipe):
    """A position in which the ideas `taught` give every provable answer, and those `known` none."""

    known: frozenset[Idea]
    taught: frozenset[Idea]
    rules: Rules
    ask: Ask
    shapes: tuple[Shape, ...]
    # The length of the shortest proof, and an idea that it must use.
    steps: int = 1
    using: Idea | None = None

    def attempt(self, dice: Dice) -> Work[Exercise | None]:
        """Draw a position, and keep it if the lesson's ideas are both needed and enough."""
        rules, ask, code = self.rules, self.ask, draw_code(dice, self.rules)
        turns = yield from draw_turns(dice, rules, code, self.shapes)
        if turns is None:
            return None
        findings, now = yield from _all_found(rules, turns, self.known | self.taught)
        pick = _PICKS.get(ask, Pick.COLOUR)
        for subject in code if pick is Pick.SLOT else (0,):
            claims = _claims(rules, turns, ask, subject)
            proofs = {
                answer: _proof(rules, findings, fact)
                for answer, fact in claims.items()
                if fact & now
            }
            yield
            shortest = min(proofs, key=lambda answer: len(proofs[answer]), default=None)
            if shortest is None or len(proofs) == len(claims) or not self._suits(proofs[shortest]):
                continue
            _, before = yield from _all_found(rules, turns, self.known)
            if any(claims[one] & before or not can_be_told(proofs[one]) for one in proofs):
                continue
            codes = yield from codes_that_fit(rules, turns)
            for answer in claims.keys() - proofs.keys():
                # The clues must prove no answer that the lesson cannot explain.
                if all(map(fact_of(claims[answer]).holds, codes)):
                    return None
                yield
            return WhatFollows(
                rules, turns, pick, tuple(claims), shortest, ask, subject, codes, proofs
            )
        return None

    def _suits(self, proof: Sequence[Step]) -> bool:
        return len(proof) == self.steps and self.using in (None, *(step.idea for step in proof))


class Suppose(Recipe):
    """A few things to suppose, of which one breaks a row, though no count rules it out."""

    known: frozenset[Idea]
    rules: Rules
    ask: Ask
    shapes: tuple[Shape, ...]
    # How many counts follow the supposition, the clash included.
    steps: int = 2
    choices: int = 2

    def attempt(self, dice: Dice) -> Work[Exercise | None]:
        """Draw a position, and keep it if one supposition soon fails."""
        rules, ask, code = self.rules, self.ask, draw_code(dice, self.rules)
        turns = yield from draw_turns(dice, rules, code, self.shapes)
        if turns is None:
            return None
        codes = yield from codes_that_fit(rules, turns)
        _, direct = yield from _all_found(rules, turns, self.known)
        claims, pick = _claims(rules, turns, ask, 0), _PICKS.get(ask, Pick.COLOUR)
        possible = [one for one, fact in claims.items() if not all(map(fact_of(fact).holds, codes))]
        # It is followed a row at a time, which is what makes it easier than comparing rows.
        ideas = {Idea.SCORE} if pick is Pick.COLOUR else self.known
        by_row = [one for one in counts(rules, turns, ideas) if len(one.rows) < 2]
        for answer, fact in shuffled(dice, claims.items()):
            if answer in possible or fact & direct:
                continue
            proof = yield from suppositions(rules, by_row, learn(rules, 0), fact)
            if proof and len(proof[0].steps) + 1 == self.steps and can_be_told(proof):
                options = tuple(sorted([answer, *shuffled(dice, possible)[: self.choices - 1]]))
                return WhatFollows(
                    rules, turns, pick, options, answer, ask, 0, codes, {answer: proof}
                )
        return None


def _claims(rules: Rules, turns: Sequence[Turn], ask: Ask, subject: int) -> dict[Answer, FactBits]:
    """Return all that can be tapped, each with the fact that it states."""
    pick = _PICKS.get(ask, Pick.COLOUR)
    answers: list[Answer] = [
        (n + 1,) for n in range(rules.pegs if pick is Pick.SLOT else rules.colours)
    ]
    if pick is Pick.PEG:
        answers = sorted(
            {(peg, slot) for row, _ in turns for slot, peg in enumerate(row, 1) if peg}
        )
    return {answer: bits_of(rules, [claim(ask, subject, answer)]) for answer in answers}


def _all_found(
    rules: Rules, turns: Sequence[Turn], ideas: frozenset[Idea]
) -> Work[tuple[list[Step], FactBits]]:
    """Return the findings of some ideas, and all that is then known."""
    findings, _ = yield from following(rules, counts(rules, turns, ideas), learn(rules, 0))
    return findings, after_all(rules, 0, findings)


def _proof(rules: Rules, findings: Sequence[Step], fact: FactBits) -> list[Step]:
    """List the steps to a fact, the last with all that it finds, unless those are crosses."""
    *earlier, last = trimmed(rules, learn(rules, 0), findings, fact)[0]
    whole = next(one for one in findings if one.facts & last.facts)
    return [*earlier, last if fact & NOT_IN_SLOT else whole]
