"""A code and its rules as the text of a link: version-rules-key-code-checksum."""

import re

from codebreaker.rules import Game
from codebreaker.rules.levels import page_rules
from codebreaker.saves.records import Record
from codebreaker.saves.scrambling import fingerprint, scramble, unscramble

_VERSION = "1"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST = 100


class DamagedLinkError(ValueError):
    """The link was cut or changed on its way."""


class NewerLinkError(ValueError):
    """The link was made by a later version of the game."""


def write_challenge(game: Game, key: int) -> str:
    """Return the link's text. The key makes each link to one code look different."""
    rules, salt = game.rules, f"{key % 16**5:05x}"
    sizes = "".join(_DIGITS[n] for n in (rules.pegs, rules.colours, rules.rows, rules.max_copies))
    body = f"{_VERSION}-{sizes}-{salt}-{scramble(game.code, salt)}"
    return f"{body}-{_checksum(body)}"


def link_to(record: Record) -> str:
    """Return the address, less the "#", that sets an ended game's code as a challenge."""
    game = Game(record.game.rules, record.game.code)
    return f"challenge={write_challenge(game, record.started)}"


def read_challenge(text: str) -> tuple[str, Game]:
    """Return a link's checksum, which names it, and its game."""
    # Messages put their own punctuation after a link, and some keyboards change its case.
    body, _, checksum = text[:_LONGEST].lower().strip().rstrip(".,;:!?)]>'\"/").rpartition("-")
    if not body or checksum != _checksum(body):
        raise DamagedLinkError
    if body.partition("-")[0] != _VERSION:
        raise NewerLinkError
    found = re.fullmatch(r"1-([0-9a-z]{4})-([0-9a-f]{5})-([a-z]+)", body)
    if not found:
        raise DamagedLinkError
    try:
        return checksum, Game(
            page_rules(*map(_DIGITS.index, found[1])), unscramble(found[3], found[2])
        )
    except ValueError as error:
        raise DamagedLinkError from error


def _checksum(body: str) -> str:
    return f"{fingerprint(body):08x}"
