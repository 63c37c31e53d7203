"""The adversary's choice.

It never stores a clue. It picks a code that gives every clue so far and the one that it wants next,
and the ordinary rules score the row against that. So every clue is honest, the game is saved like
any other, and at its end there is always a code to show.
"""

from collections.abc import Sequence
from random import Random

from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.sampling import listed
from codebreaker.rules import Row, Rules, Turn
from codebreaker.work import Work

# The code that is shown after a loss is drawn from so many, lest it always be the lowest.
_SAMPLE = 24


def dodging_code(rules: Rules, turns: Sequence[Turn], row: Row, chance: Random) -> Work[Row]:
    """Return a code that fits the turns, and gives this row the clue that most codes would."""
    counts = yield from (yield from fitting(rules, turns)).counts_by_clue(row)
    dodges = {clue: count for clue, count in counts.items() if clue.exact < rules.pegs}
    if not dodges:
        return row
    most = max(dodges.values())
    clue = chance.choice([clue for clue, count in dodges.items() if count == most])
    left = yield from fitting(rules, [*turns, Turn(row, clue)])
    return chance.choice((yield from listed(left, _SAMPLE)))
