"""The verdicts that three kinds of player get over seeded games. Fails if a promise is broken."""

import sys
from collections import Counter
from typing import get_args

from codebreaker.coach.choosing.judging import judging
from codebreaker.rules import LEVELS, Rules
from codebreaker.rules.verdicts import Verdict
from codebreaker.work import finish
from tests.coach.players import PLAYERS, played_game

_GAMES = 200
_RANDOM_LIMIT = 0.02


def measure(level: str, rules: Rules, player: str) -> bool:
    """Print a line of the table, and say whether its share of flawless games is as promised."""
    given: Counter[Verdict] = Counter()
    flawless = with_luck = 0
    for seed in range(_GAMES):
        turns = played_game(rules, player, seed)
        credit = finish(judging(rules, turns))
        given.update(credit.verdicts)
        flawless += turns[-1].clue.exact == rules.pegs and not credit.to_learn_from
        with_luck += credit.luck != "even"
    shares = [given[name] / given.total() for name in get_args(Verdict)]
    shares += [flawless / _GAMES, with_luck / _GAMES]
    print(f"| {level} | {player} | {' | '.join(f'{share:.1%}' for share in shares)} |", flush=True)
    return flawless < _RANDOM_LIMIT * _GAMES if player == "random" else flawless == _GAMES


if __name__ == "__main__":
    print("| level | player | sound | useful | slip | flawless games | games with luck |")
    kept = [measure(level, rules, player) for level, rules in LEVELS.items() for player in PLAYERS]
    sys.exit(0 if all(kept) else 1)
