"""A tab played with rows that fit, and with careless ones."""

from random import Random

from codebreaker.rules import format_row
from tests.coach.players import PLAYERS

DAY = 86_400_000


def fitting_row(game, seed=0):
    return format_row(PLAYERS["fitting"](game.rules, game.turns, Random(seed)))


def played_out(tab, slips=0):
    """Win the game on screen. It opens with a row that cannot win, repeated for each slip."""
    tab.play(*["1" * tab.model.game.rules.pegs] * (slips + 1))
    while tab.model.table.playing:
        tab.play(fitting_row(tab.model.game, tab.at))
    return tab.wait()
