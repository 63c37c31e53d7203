"""Exercises in which a few codes are left, and the player looks for a row that tells them apart."""

from collections.abc import Sequence
from itertools import islice

from codebreaker.coach.codes.bitsets import Pegs
from codebreaker.coach.reasoning.questions import Answer
from codebreaker.coach.work import Work
from codebreaker.features.learn.exercises.exercise import Exercise, Pick, Recipe, Scene, Slide
from codebreaker.features.learn.exercises.positions import (
    Shape,
    codes_that_fit,
    draw_code,
    draw_turns,
    quick_score,
    shuffled,
)
from codebreaker.rules import Clue, Rules, Turn
from codebreaker.rules.dice import Dice
from codebreaker.words import Words, rich

# Some row always gives each code a clue of its own, and so leaves 1. None can do better.
BEST = 1
_SECOND_ROWS, _ROWS_TRIED, _DECOYS = 10, 30, 2


def _groups(codes: Sequence[Pegs], row: Pegs) -> dict[tuple[int, int], list[Pegs]]:
    groups: dict[tuple[int, int], list[Pegs]] = {}
    for code in codes:
        groups.setdefault(quick_score(code, row), []).append(code)
    return groups


def largest_group(codes: Sequence[Pegs], row: Pegs) -> tuple[Clue, list[Pegs]]:
    """Return the clue that most of the codes would give a row, and those codes."""
    clue, alike = max(_groups(codes, row).items(), key=lambda group: len(group[1]))
    return Clue(*clue), alike


class Choosing(Exercise):
    """Accepts any row that, at worst, leaves no more than `margin` codes beyond the best row's."""

    codes: tuple[Pegs, ...]
    margin: int

    def accepts(self, answer: Answer) -> bool:
        """Whether the row is within the margin."""
        return len(largest_group(self.codes, answer)[1]) <= BEST + self.margin

    def question(self, say: Words) -> str:
        """Ask, and state the margin."""
        if not self.margin:
            return say("Which row gets a different clue from each of these codes?")
        return say(
            "The best row leaves 1 of these codes, whatever its clue: build one that leaves {n} "
            "at most.",
            n=BEST + self.margin,
        )

    def scene(self) -> Scene:
        """List the codes in place of the rows that left them."""
        return Scene(self.rules, (), codes=self.codes)

    def explanation(self, say: Words, answer: Answer) -> list[Slide]:
        """Show the clue that each code would give."""
        row, left = rich.whole_row(answer), len(largest_group(self.codes, answer)[1])
        if left == BEST:
            text = say(
                "Each code gives {row} a different clue. Whichever comes, you will know the code.",
                row=row,
            )
        else:
            text = say(
                "No more than {n} codes give {row} the same clue. That is nearly as good as the "
                "best.",
                row=row,
                n=left,
            )
        return [Slide(text, self.scene()._replace(unscored=answer))]

    def refutation(self, say: Words, answer: Answer) -> Slide:
        """Light the codes that the row cannot tell apart."""
        clue, alike = largest_group(self.codes, answer)
        text = say(
            "If {row} scored {clue}, {n} codes would still be left. It cannot tell them apart.",
            row=rich.whole_row(answer),
            clue=rich.clue(clue),
            n=len(alike),
        )
        lit = tuple((self.codes.index(code) + 1, ()) for code in alike)
        return Slide(text, self.scene()._replace(unscored=answer, lit=lit))

    def worked(self, say: Words) -> list[Slide]:
        """Show a poor row, then the best."""
        poor = next(row for row in self.options if not self.accepts(row))
        return [self.refutation(say, poor), *self.explanation(say, self.solution)]


class Choose(Recipe):
    """A position that leaves so many codes. With no `margin` rows are offered; with one, built."""

    rules: Rules
    left: int
    margin: int = 0

    def attempt(self, dice: Dice) -> Work[Exercise | None]:
        """Play one row, then look among the clues of some second rows for one that will do."""
        rules = self.rules
        turns = yield from draw_turns(dice, rules, draw_code(dice, rules), [Shape()])
        codes = (yield from codes_that_fit(rules, turns)) if turns else []
        for _ in range(_SECOND_ROWS):
            row = draw_code(dice, rules)
            for clue, left in _groups(codes, row).items():
                position = (*(turns or ()), Turn(row, Clue(*clue)))
                if len(left) == self.left and (found := self._exercise(dice, position, left)):
                    return found
                yield
        return None

    def _exercise(self, dice: Dice, turns: tuple[Turn, ...], codes: list[Pegs]) -> Exercise | None:
        """Keep a position if one row tells all, and just playing any of its codes will not do."""

        def leaves(row: Pegs) -> int:
            return len(largest_group(codes, row)[1])

        if max(map(leaves, codes)) <= BEST + self.margin:
            return None
        rows = [*codes, *[draw_code(dice, self.rules) for _ in range(_ROWS_TRIED)]]
        best = next((row for row in rows if leaves(row) == BEST), None)
        poor = list(islice((row for row in dict.fromkeys(rows) if leaves(row) > BEST), _DECOYS))
        if best is None:
            return None
        offered = () if self.margin else tuple(shuffled(dice, [best, *poor]))
        tap = Pick.ROW if offered else Pick.BUILD
        return Choosing(self.rules, turns, tap, offered, best, tuple(codes), self.margin)
