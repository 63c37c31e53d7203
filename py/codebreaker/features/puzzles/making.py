"""Puzzles: rows already played, which exactly one code fits."""

from itertools import count

from codebreaker.coach.codes import fitting
from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import next_step
from codebreaker.coach.techniques import TECHNIQUES
from codebreaker.coach.work import Work
from codebreaker.rules import Game, Rules, Turn, score
from codebreaker.rules.dice import Dice
from codebreaker.saves.records import Play

# Spelt out, so that a change to the levels cannot change what a number means.
_BOARDS = (Rules(4, 6, 20, 1), Rules(5, 8, 20, 1))


def find_puzzle(start: int, grade: int | None = None) -> Work[tuple[int, Game]]:
    """Return the first number from `start` on whose puzzle has this grade, or any, and its game.

    A number's rows do not depend on the coach, so a shared puzzle is the same in every release.
    """
    for number in count(start):
        game = yield from _deal(number)
        found = yield from grade_of(game)
        if found and grade in (None, found):
            break
    return number, game


def grade_of(puzzle: Play) -> Work[int | None]:
    """Grade a puzzle from 1 to 3 by its hardest technique; None if they are not enough."""
    rules, given = puzzle.rules, puzzle.turns[: puzzle.rules.rows - 1]
    known: list[Fact] = []
    grade = 1
    while step := (yield from next_step(rules, given, known)):
        needed = TECHNIQUES[step.technique].grade
        if needed is None:
            return None
        grade = max(grade, needed)
        known += step.facts
    return grade


def _deal(number: int) -> Work[Game]:
    dice = Dice(~number)
    board = _BOARDS[dice.roll(len(_BOARDS)) - 1]
    code = dice.row(board, 1)
    turns: list[Turn] = []
    while (yield from fitting(board, turns)).count > 1:
        row = dice.row(board, dice.roll(2))
        if row != code:
            turns.append(Turn(row, score(code, row)))
    for index in reversed(range(len(turns))):
        others = turns[:index] + turns[index + 1 :]
        if (yield from fitting(board, others)).count == 1:
            turns = others
    game = Game(Rules(board.pegs, board.colours, len(turns) + 1, 1), code)
    for turn in turns:
        game = game.play(turn.row)
    yield
    return game
