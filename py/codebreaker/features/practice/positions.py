"""Positions to practise: a game with one row left, which any row that fits will win."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.sampling import listed
from codebreaker.rules import Game, Row, Rules, Status
from codebreaker.rules.verdicts import fits
from codebreaker.work import Work

_SHUFFLES, _SAMPLE = 30, 40


def disguised(game: Game, row: int, chance: Random) -> Game:
    """Return the position before a row, shuffled so that, if it can be, the old code is wrong."""
    rules = replace(game.rules, rows=row)
    for _ in range(_SHUFFLES):
        colours = chance.sample(range(1, rules.colours + 1), rules.colours)
        slots = chance.sample(range(rules.pegs), rules.pegs)
        position = Game(rules, _shuffled(game.code, colours, slots))
        for turn in game.turns[: row - 1]:
            position = position.play(_shuffled(turn.row, colours, slots))
        if not fits(rules, position.turns, game.code):
            break
    return position


def _shuffled(row: Row, colours: Sequence[int], slots: Sequence[int]) -> Row:
    return tuple(colours[peg - 1] if (peg := row[slot]) else None for slot in slots)


def dealing(level: Rules, given: int, chance: Random) -> Work[Game]:
    """Return a position such as a sound player meets after so many rows."""
    rules = replace(level, rows=given + 1)
    while True:
        game = Game(rules, rules.draw_code(chance)).play(rules.draw_code(chance))
        while game.status is Status.PLAYING:
            if len(game.turns) == given:
                return game
            codes = yield from fitting(rules, game.turns)
            game = game.play(chance.choice((yield from listed(codes, _SAMPLE))))
