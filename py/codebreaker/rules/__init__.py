"""The rules of Codebreaker Master: levels, rows, clues and games."""

from codebreaker.rules.errors import RuleError
from codebreaker.rules.game import Game, Status, Turn
from codebreaker.rules.levels import LEVELS, Rules
from codebreaker.rules.rows import Row, format_row, parse_row
from codebreaker.rules.scoring import Clue, score

__all__ = [
    "LEVELS",
    "Clue",
    "Game",
    "Row",
    "RuleError",
    "Rules",
    "Status",
    "Turn",
    "format_row",
    "parse_row",
    "score",
]
