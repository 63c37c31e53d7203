"""The whole method, shown on one position: colours, then places, then the test."""

from codebreaker.app.overlay import Sign
from codebreaker.coach.reasoning.questions import Answer
from codebreaker.coach.work import Work
from codebreaker.features.learn.exercises.exercise import Exercise, Pick, Recipe, Slide
from codebreaker.features.learn.exercises.positions import Shape, draw_code, draw_turns
from codebreaker.features.learn.exercises.row_checks import RowThatFits
from codebreaker.rules import Rules
from codebreaker.rules.dice import Dice
from codebreaker.words import Words, rich


class Method(RowThatFits):
    """Builds a row that fits, a stage at a time."""

    def question(self, say: Words) -> str:
        """Ask."""
        return say("Which row should you play next?")

    def explanation(self, say: Words, answer: Answer) -> list[Slide]:
        """Show each stage's outcome on the played rows."""
        colours = tuple(Sign(peg, peg in answer) for peg in range(1, self.rules.colours + 1))
        places = tuple(Sign(peg, True, slot) for slot, peg in enumerate(answer, 1))
        out = tuple(sign for sign in colours if not sign.present)
        chosen = say(
            "First choose colours that give every row its score. With {pegs}, they all have it.",
            pegs=rich.pegs(sorted(answer)),
        )
        placed = say(
            "Then place them so that every row has its exact pegs. The ticks show that {row} does.",
            row=rich.whole_row(answer),
        )
        return [
            Slide(chosen, self.scene()._replace(signs=colours)),
            Slide(placed, self.scene()._replace(signs=out + places, code=answer, supposed=True)),
            *super().explanation(say, answer),
        ]


class Build(Recipe):
    """A position to go on from."""

    rules: Rules
    shapes: tuple[Shape, ...]

    def attempt(self, dice: Dice) -> Work[Exercise | None]:
        """Draw a position in which some pegs are exact."""
        code = draw_code(dice, self.rules)
        turns = yield from draw_turns(dice, self.rules, code, self.shapes)
        if not turns or sum(turn.clue.exact for turn in turns) < len(turns):
            return None
        return Method(self.rules, turns, Pick.ROW, (code,), code)
