"""Exercises in which a row is tested: if it were the code, would the clues be what they are?"""

from codebreaker.coach.checking import RowCheck, check_row
from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.reasoning.questions import Answer
from codebreaker.coach.work import Work
from codebreaker.features.learn.exercises.exercise import Exercise, Pick, Recipe, Scene, Slide
from codebreaker.features.learn.exercises.positions import (
    Shape,
    codes_that_fit,
    draw_code,
    draw_turns,
    one_of,
    shuffled,
)
from codebreaker.rules import Row, Rules, Turn, score
from codebreaker.rules.dice import Dice
from codebreaker.words import Words, rich


def _tested(say: Words, scene: Scene, row: Row, index: int) -> Slide:
    """Set what a played row would score against what it did."""
    played, clue = scene.turns[index]
    blanks = {"row": index + 1, "code": rich.whole_row(row), "real": rich.clue(clue)}
    would_be = score(row, played)
    if would_be == clue:
        text = say("Against {code}, row {row} would score {real}, just as it did.", **blanks)
    else:
        supposed = say(
            "Against {code}, row {row} would score {clue}.", clue=rich.clue(would_be), **blanks
        )
        text = (
            f"{supposed} {rich.strong(say('It scored {real}, so that is not the code.', **blanks))}"
        )
    fits = (*[None] * index, would_be == clue)
    return Slide(text, scene._replace(code=row, supposed=True, lit=((index + 1, ()),), fits=fits))


class BrokenClue(Exercise):
    """Accepts any clue that rules a row out."""

    row: Pegs

    def accepts(self, answer: Answer) -> bool:
        """Whether that row would have scored differently."""
        played, clue = self.turns[answer[0] - 1]
        return score(self.row, played) != clue

    def question(self, say: Words) -> str:
        """Ask."""
        return say("Suppose the top row were the code: pick a clue that would be different.")

    def scene(self) -> Scene:
        """Put the row in the code's place."""
        return Scene(self.rules, self.turns, code=self.row, supposed=True)

    def explanation(self, say: Words, answer: Answer) -> list[Slide]:
        """Score that row."""
        return [self.refutation(say, answer)]

    def refutation(self, say: Words, answer: Answer) -> Slide:
        """Score that row."""
        return _tested(say, self.scene(), self.row, answer[0] - 1)

    def worked(self, say: Words) -> list[Slide]:
        """Score each row in turn, as far as the one that disagrees."""
        return [_tested(say, self.scene(), self.row, row) for row in range(self.solution[0])]


class RowThatFits(Exercise):
    """Accepts any of its rows that fits."""

    def accepts(self, answer: Answer) -> bool:
        """Whether the row could be the code."""
        return self._check(answer).fits

    def question(self, say: Words) -> str:
        """Ask."""
        return say("Which of these rows could be the code?")

    def explanation(self, say: Words, answer: Answer) -> list[Slide]:
        """Mark every clue as agreeing."""
        text = say(
            "Against {code}, every row would score just as it did. So it fits the clues.",
            code=rich.whole_row(answer),
        )
        fits = (True,) * len(self.turns)
        return [Slide(text, self.scene()._replace(code=answer, supposed=True, fits=fits))]

    def refutation(self, say: Words, answer: Answer) -> Slide:
        """Score the first row that it breaks."""
        return _tested(say, self.scene(), answer, self._check(answer).failing[0].turn)

    def _check(self, row: Row) -> RowCheck:
        return check_row(self.rules, self.turns, row)


class Check(Recipe):
    """Rows that fit all the clues but one. With no choice of rows, that clue is asked for."""

    rules: Rules
    shapes: tuple[Shape, ...]
    choices: int = 1

    def attempt(self, dice: Dice) -> Work[Exercise | None]:
        """Draw a position, and for some of its rows a near miss that only that row rules out."""
        rules, code = self.rules, draw_code(dice, self.rules)
        turns = yield from draw_turns(dice, rules, code, self.shapes)
        if turns is None:
            return None
        misses = {}
        for index in shuffled(dice, range(len(turns)))[: max(1, self.choices - 1)]:
            if not (row := (yield from _near_miss(dice, rules, turns, index))):
                return None
            misses[index + 1] = row
        if self.choices > 1:
            options = tuple(shuffled(dice, [code, *misses.values()]))
            return RowThatFits(rules, turns, Pick.ROW, options, code)
        ((number, row),) = misses.items()
        clues = tuple((index + 1,) for index in range(len(turns)))
        return BrokenClue(rules, turns, Pick.CLUE, clues, (number,), row)


def _near_miss(dice: Dice, rules: Rules, turns: tuple[Turn, ...], index: int) -> Work[Pegs | None]:
    played, clue = turns[index]
    row = one_of(dice, (yield from codes_that_fit(rules, turns[:index] + turns[index + 1 :])))
    return None if row == played or score(row, played) == clue else row
