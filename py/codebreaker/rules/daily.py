"""The daily codes, and when one counts. Days are local dates, counted from 1970."""

from codebreaker.rules.dice import Dice
from codebreaker.rules.game import Game
from codebreaker.rules.levels import Rules

# 1 January 2024 is number 1.
DAY_ZERO = 19722
# Medium, spelt out: a change to the levels must not change a day's code.
DAILY_RULES = Rules(pegs=5, colours=8, rows=12, max_copies=1)
DAY_PREFIX = "daily-"


def day_id(number: int) -> str:
    """Return the id of a day's game, which is the same on every device."""
    return f"{DAY_PREFIX}{number}"


def game_of_day(number: int) -> Game:
    """Return a day's game, with no row played."""
    return Game(DAILY_RULES, Dice(number).row(DAILY_RULES, DAILY_RULES.max_copies))


def counts(number: int, begun: int, ended: int) -> bool:
    """Whether a day's code was begun no later than its date, and ended by the end of the next."""
    return begun <= DAY_ZERO + number and ended <= DAY_ZERO + number + 1
