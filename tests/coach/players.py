"""Seeded games by three kinds of player, with their reviews."""

from random import Random

from codebreaker.coach import suggest
from codebreaker.coach.choosing.review import reviewing
from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.sampling import listed
from codebreaker.coach.work import finish
from codebreaker.rules import Turn, score

PLAYERS = {
    "random": lambda rules, _turns, chance: rules.draw_code(chance),
    "fitting": lambda rules, turns, chance: chance.choice(
        finish(listed(finish(fitting(rules, turns)), 300))
    ),
    "coach": lambda rules, turns, _chance: suggest(rules, turns),
}


def reviews_of(rules, turns):
    return [finish(reviewing(rules, turns, index)) for index in range(len(turns))]


def reviewed_game(rules, player, seed):
    chance = Random(seed)
    code, turns = rules.draw_code(chance), []
    while len(turns) < rules.rows and not (turns and turns[-1].row == code):
        row = PLAYERS[player](rules, turns, chance)
        turns.append(Turn(row, score(code, row)))
    return turns, reviews_of(rules, turns)
