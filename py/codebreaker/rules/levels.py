"""Sets of rules, and the four levels."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import contains
from random import Random
from types import MappingProxyType

from codebreaker.rules.errors import RuleError
from codebreaker.rules.rows import PALETTE, Row, as_row

_LIMITS = {"pegs": (1, 8), "colours": (2, len(PALETTE)), "rows": (1, 100), "max_copies": (1, 100)}
# The page lays out, saves and links to fewer boards than the rules allow.
PAGE_SIZES = {
    "pegs": range(3, 9),
    "colours": range(2, 11),
    "rows": range(1, 21),
    "max_copies": range(1, 9),
}


@dataclass(frozen=True)
class Rules:
    """A board's size. `max_copies` caps the copies of a colour in the code, never in a guess."""

    pegs: int
    colours: int
    rows: int
    max_copies: int

    def __post_init__(self) -> None:
        for name, (least, most) in _LIMITS.items():
            value = getattr(self, name)
            if type(value) is not int or not least <= value <= most:
                raise RuleError(f"{name} is a whole number from {least} to {most}, not {value!r}")
        if self.colours * self.max_copies < self.pegs:
            raise RuleError(
                f"{self.colours} colours with max_copies={self.max_copies} "
                f"cannot fill {self.pegs} pegs"
            )

    def draw_code(self, source: Random) -> Row:
        """Draw a code, every legal one being equally likely."""
        if not isinstance(source, Random):
            raise RuleError(f"a code is drawn from a random.Random, not from {source!r}")
        # Drawing peg by peg from a bag would be biased, so draw whole codes until one is legal.
        while True:
            code = tuple(source.randint(1, self.colours) for _ in range(self.pegs))
            if max(map(code.count, code)) <= self.max_copies:
                return code


def page_rules(*sizes: int) -> Rules:
    """Return the rules with these sizes, if they are of a board that the page can show."""
    if len(sizes) != len(PAGE_SIZES) or not all(map(contains, PAGE_SIZES.values(), sizes)):
        raise RuleError(f"no board has the sizes {sizes}")
    return Rules(*sizes)


def checked_row(rules: Rules, row: Row, name: str = "row") -> Row:
    """Return the row as a tuple if it has this board's slots and colours."""
    row = as_row(row, name, rules.colours)
    if len(row) != rules.pegs:
        raise RuleError(f"the {name} has {len(row)} slots, but this board has {rules.pegs} pegs")
    return row


def checked_code(rules: Rules, code: Row) -> Row:
    """Return the code as a tuple if these rules could have drawn it."""
    code = checked_row(rules, code, "code")
    if None in code:
        raise RuleError("the code has an empty slot")
    commonest = max(code, key=code.count)
    if code.count(commonest) > rules.max_copies:
        raise RuleError(
            f"the code repeats colour {commonest}: it has {code.count(commonest)} copies, "
            f"and this board allows at most {rules.max_copies}"
        )
    return code


LEVELS: Mapping[str, Rules] = MappingProxyType(
    {
        "easy": Rules(pegs=4, colours=6, rows=10, max_copies=1),
        "medium": Rules(pegs=5, colours=8, rows=12, max_copies=1),
        "hard": Rules(pegs=5, colours=9, rows=12, max_copies=2),
        "extreme": Rules(pegs=6, colours=10, rows=14, max_copies=3),
    }
)
BOARDS: Mapping[str, Rules] = MappingProxyType(
    {**LEVELS, "classic": Rules(pegs=4, colours=6, rows=10, max_copies=4)}
)
# Rows that the coach takes on each board, as `python -m bench.strength` measures them. They are
# here so that the end of a game can show one without importing the coach.
COACH_AVERAGE: Mapping[str, float] = MappingProxyType(
    {"easy": 3.986, "medium": 5.110, "hard": 5.734, "extreme": 6.591, "classic": 4.340}
)


def board_named(rules: Rules) -> str | None:
    """Return the name of the board that has these rules, if one has."""
    return next((name for name, board in BOARDS.items() if rules == board), None)
