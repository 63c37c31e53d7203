"""Exercises in which the code is shown, and the player scores a row."""

from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.reasoning.questions import Answer
from codebreaker.coach.work import Work
from codebreaker.features.learn.exercises.exercise import Exercise, Pick, Recipe, Scene, Slide
from codebreaker.features.learn.exercises.positions import (
    Shape,
    draw_code,
    draw_turns,
    shuffled,
)
from codebreaker.rules import Clue, Row, Rules, Turn
from codebreaker.rules.dice import Dice
from codebreaker.rules.scoring import Earning, verdicts
from codebreaker.words import Words, rich

_CHOICES = 4


class Scoring(Exercise):
    """Accepts the clue that the row earns."""

    code: Pegs
    row: Row

    def accepts(self, answer: Answer) -> bool:
        """Whether this is the row's clue."""
        return answer == self.solution

    def question(self, say: Words) -> str:
        """Ask."""
        return say("Which clue does this row earn?")

    def scene(self) -> Scene:
        """Show the code above the row."""
        return Scene(self.rules, (), code=self.code, unscored=self.row)

    def explanation(self, say: Words, answer: Answer) -> list[Slide]:
        """Say which pegs earned what."""
        kinds = zip((self._exact, self._misplaced), answer, strict=True)
        text = " ".join(words(say) for words, n in kinds if n)
        return [Slide(text, self._scored())]

    def refutation(self, say: Words, answer: Answer) -> Slide:
        """Point to the pegs that the answer miscounts."""
        exact_is_wrong = answer[0] != self.solution[0]
        kind: Earning = "exact" if exact_is_wrong else "misplaced"
        return Slide(self._exact(say) if exact_is_wrong else self._misplaced(say), self._only(kind))

    def worked(self, say: Words) -> list[Slide]:
        """Introduce each kind of clue peg, then the whole clue."""
        exact = say("Such a peg is exact, and earns {clue}.", clue=rich.clue(Clue(1, 0)))
        misplaced = say("Such a peg is misplaced, and earns {clue}.", clue=rich.clue(Clue(0, 1)))
        whole = say(
            "The other pegs earn nothing, so the clue is {clue}. It says how many pegs score, but "
            "never which.",
            clue=rich.clue(Clue(*self.solution)),
        )
        return [
            Slide(f"{self._exact(say)} {exact}", self._only("exact")),
            Slide(f"{self._misplaced(say)} {misplaced}", self._only("misplaced")),
            Slide(whole, self._scored()),
        ]

    def _scored(self) -> Scene:
        turn = Turn(self.row, Clue(*self.solution))
        earned = tuple(verdicts(self.code, self.row))
        return Scene(self.rules, (turn,), code=self.code, earned=earned)

    def _only(self, kind: Earning) -> Scene:
        earned = verdicts(self.code, self.row)
        return self.scene()._replace(earned=tuple(kind if e == kind else "empty" for e in earned))

    def _earning(self, kind: Earning) -> list[int]:
        earned = zip(self.row, verdicts(self.code, self.row), strict=True)
        return [peg for peg, verdict in earned if peg and verdict == kind]

    def _exact(self, say: Words) -> str:
        if not (pegs := self._earning("exact")):
            return say("No peg has the same colour as the code’s peg above it.")
        return say.plural(
            "Just {pegs} is the right colour in the right place.",
            "Just {pegs} are the right colour in the right place.",
            len(pegs),
            pegs=rich.pegs(pegs),
        )

    def _misplaced(self, say: Words) -> str:
        if not (pegs := self._earning("misplaced")):
            return say("No peg is the right colour in the wrong place.")
        return say.plural(
            "Just {pegs} is in the code but in another place.",
            "Just {pegs} are in the code but in other places.",
            len(pegs),
            pegs=rich.pegs(pegs),
        )


class Score(Recipe):
    """A row of some shape, with its clue among the clues most like it."""

    rules: Rules
    shape: Shape

    def attempt(self, dice: Dice) -> Work[Exercise | None]:
        """Draw a code and a row."""
        rules, code = self.rules, draw_code(dice, self.rules)
        turns = yield from draw_turns(dice, rules, code, [self.shape])
        if turns is None:
            return None
        row, clue = turns[0]
        near = [
            (exact, misplaced)
            for exact in range(rules.pegs - 1)
            for misplaced in range(rules.pegs + 1 - exact)
            if 0 < abs(exact - clue.exact) + abs(misplaced - clue.misplaced) <= 2
        ]
        options = tuple(sorted([tuple(clue), *shuffled(dice, near)[: _CHOICES - 1]]))
        return Scoring(rules, (), Pick.SCORE, options, tuple(clue), code, row)
