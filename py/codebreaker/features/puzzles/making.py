"""Puzzles: rows already played, which exactly one code fits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import count

from codebreaker.coach.codes import fitting
from codebreaker.coach.reasoning import proofs
from codebreaker.rules import Game, Row, Rules, Turn, score
from codebreaker.rules.dice import Dice
from codebreaker.work import Work

# Spelt out, so that a change to the levels cannot change what a number means.
_BOARDS = (Rules(4, 6, 20, 1), Rules(5, 8, 20, 1))


def find_puzzle(start: int, grade: int | None = None) -> Work[tuple[int, Game]]:
    """Return a number and its puzzle: `start` itself, or the first from there that has a grade.

    A number's rows depend on no solver, so a shared puzzle is the same in every release.
    """
    for number in count(start):
        game = yield from _deal(number)
        if grade is None or grade == (yield from grade_of(game)):
            break
    return number, game


def grade_of(puzzle: Game) -> Work[int]:
    """Grade an unanswered puzzle from 1 to 3, by the hardest idea of its proof."""
    return proofs.grade(puzzle.rules, puzzle.turns)


def _deal(number: int) -> Work[Game]:
    dice = Dice(~number)
    board = _BOARDS[dice.roll(len(_BOARDS)) - 1]
    return deal_rows(dice, board, dice.row(board, 1))


def deal_rows(dice: Dice, board: Rules, code: Row) -> Work[Game]:
    """Play rows at random until only the code fits, and then take away each that is spare."""
    turns: list[Turn] = []
    while (yield from fitting(board, turns)).count > 1:
        row = dice.row(board, dice.roll(2))
        if row != code:
            turns.append(Turn(row, score(code, row)))
    for index in reversed(range(len(turns))):
        others = turns[:index] + turns[index + 1 :]
        if (yield from fitting(board, others)).count == 1:
            turns = others
    yield
    return puzzle_from(board, code, [turn.row for turn in turns])


def puzzle_from(board: Rules, code: Row, rows: Sequence[Row]) -> Game:
    """Play some rows on a board that has room for just one more."""
    return reduce(Game.play, rows, Game(replace(board, rows=len(rows) + 1), code))
