"""Seeded games by three kinds of player."""

from random import Random

from codebreaker.coach import suggest
from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.sampling import listed
from codebreaker.rules import Turn, score
from codebreaker.work import finish

PLAYERS = {
    "random": lambda rules, _turns, chance: rules.draw_code(chance),
    "fitting": lambda rules, turns, chance: chance.choice(
        finish(listed(finish(fitting(rules, turns)), 300))
    ),
    "coach": lambda rules, turns, _chance: suggest(rules, turns),
}


def played_game(rules, player, seed):
    chance = Random(seed)
    code, turns = rules.draw_code(chance), []
    while len(turns) < rules.rows and not (turns and turns[-1].row == code):
        row = PLAYERS[player](rules, turns, chance)
        turns.append(Turn(row, score(code, row)))
    return tuple(turns)
