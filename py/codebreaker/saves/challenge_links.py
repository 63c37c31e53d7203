"""A challenge as the text of a link, in lower-case letters, digits and hyphens.

A code alone:     1-rules-key-code-checksum
With its rival:   2-rules-code-play-name-origin-checksum
"""

import re
from functools import lru_cache
from typing import NamedTuple

from codebreaker.rules import Game, Rules, Status
from codebreaker.rules.daily import day_id, game_of_day
from codebreaker.rules.levels import page_rules
from codebreaker.saves.names import tidy_name
from codebreaker.saves.records import Play, Record, number_in
from codebreaker.saves.scrambling import fingerprint, scramble, unscramble

LONGEST_LINK = 1800
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CODE_ALONE = r"1-([0-9a-z]{4})-([0-9a-f]{5})-([a-z]+)"
# The play is won or lost, then how it was played, and then the rows.
_WITH_RIVAL = r"2-([0-9a-z]{4})-([a-z]+)-([wl])([uhde])([a-z]*)-n([0-9a-f]*)-([a-z0-9-]{1,40})"

# By whether it was helped, and whether it was against Devious.
_MANNERS = {(False, False): "u", (True, False): "h", (False, True): "d", (True, True): "e"}


class DamagedLinkError(ValueError):
    """The link was cut or changed on its way."""


class NewerLinkError(ValueError):
    """The link was made by a later version of the game."""


class Rival(NamedTuple):
    """Someone who has played a code to its end."""

    name: str
    game: Game
    helped: bool
    # The id of the game in which the code was first played. Every answer passes it on.
    origin: str
    # Whether the code was dodging these rows.
    devious: bool = False


class Challenge(NamedTuple):
    """What a link holds. Its checksum names the game, which has no rows yet."""

    checksum: str
    game: Game
    rival: Rival | None = None


def write_challenge(game: Game, key: int) -> str:
    """Return the text of a link to a code. The key makes each link to it look different."""
    salt = f"{key % 16**5:05x}"
    return _signed(f"1-{_write_rules(game.rules)}-{salt}-{scramble(game.code, salt)}")


def write_contest(rival: Rival) -> str:
    """Return the text of a link to a code and to the rows that someone played on it."""
    game, origin = rival.game, rival.origin
    won = game.status is Status.WON
    # The winning row is the code, so it is left out.
    turns = game.turns[:-1] if won else game.turns
    rows = "".join(scramble(row, f"{n}-{origin}") for n, (row, _) in enumerate(turns))
    play = ("w" if won else "l") + _MANNERS[rival.helped, rival.devious] + rows
    code, name = scramble(game.code, origin), tidy_name(rival.name).encode().hex()
    return _signed(f"2-{_write_rules(game.rules)}-{code}-{play}-n{name}-{origin}")


def link_to(record: Record) -> str:
    """Return the address, less the "#", that sets an ended game's code as a challenge."""
    game = Game(record.game.rules, record.game.code)
    return f"challenge={write_challenge(game, record.started)}"


def challenge_id(link: str) -> str:
    """Return the id under which the code of a link with no rival is played."""
    return f"challenge-{link.rpartition('-')[2]}"


def contest_id(rival: Rival) -> str:
    """Return the id under which a rival's code is played by those who come to it by a link."""
    if rival.origin.startswith("challenge-"):
        return rival.origin
    return challenge_id(_checksum(f"{rival.origin}-{scramble(rival.game.code, rival.origin)}"))


def day_of_origin(rival: Rival) -> int | None:
    """Return the number of the day whose code a rival played, if it was a day's."""
    number, game = number_in(rival.origin), rival.game
    is_a_day = rival.origin == day_id(number) and game_of_day(number) == Game(game.rules, game.code)
    return number if is_a_day else None


def read_challenge(text: str) -> Challenge:
    """Read the text of a link."""
    if len(text) > LONGEST_LINK:
        raise DamagedLinkError
    # Messages put their own punctuation after a link, and some keyboards change its case.
    body, _, checksum = text.lower().strip().rstrip(".,;:!?)]>'\"/").rpartition("-")
    if not body or checksum != _checksum(body):
        raise DamagedLinkError
    if body.partition("-")[0] not in ("1", "2"):
        raise NewerLinkError
    try:
        if found := re.fullmatch(_CODE_ALONE, body):
            return Challenge(checksum, Game(_read_rules(found[1]), unscramble(found[3], found[2])))
        if found := re.fullmatch(_WITH_RIVAL, body):
            rival = _read_rival(found)
            return Challenge(checksum, Game(rival.game.rules, rival.game.code), rival)
    except ValueError as error:
        raise DamagedLinkError from error
    raise DamagedLinkError


def rivals_of(record: Record) -> list[Rival]:
    """Return whom a game is played against. A stored rival that makes no sense is passed over."""
    rivals = filter(None, map(_stored_rival, record.rivals))
    return [rival for rival in rivals if same_code(record, rival.game)]


def same_code(record: Record, game: Play) -> bool:
    """Whether a record has a game's board and code."""
    return (record.game.rules, record.game.code) == (game.rules, game.code)


@lru_cache(maxsize=32)
def _stored_rival(text: str) -> Rival | None:
    try:
        return read_challenge(text).rival
    except (DamagedLinkError, NewerLinkError):
        return None


def _read_rival(found: re.Match[str]) -> Rival:
    """Replay the rows through the rules, so that a link cannot claim an impossible game."""
    sizes, code, outcome, manner, rows, name, origin = found.groups()
    game = Game(_read_rules(sizes), unscramble(code, origin))
    pegs = game.rules.pegs
    for n, start in enumerate(range(0, len(rows), pegs)):
        row = unscramble(rows[start : start + pegs], f"{n}-{origin}")
        game = game.play(tuple(peg or None for peg in row))
    if outcome == "w":
        game = game.play(game.code)
    elif game.status is not Status.LOST:
        game = game.resign()
    helped, devious = next(key for key, letter in _MANNERS.items() if letter == manner)
    return Rival(tidy_name(bytes.fromhex(name).decode()), game, helped, origin, devious)


def _write_rules(rules: Rules) -> str:
    return "".join(_DIGITS[n] for n in (rules.pegs, rules.colours, rules.rows, rules.max_copies))


def _read_rules(text: str) -> Rules:
    return page_rules(*map(_DIGITS.index, text))


def _signed(body: str) -> str:
    return f"{body}-{_checksum(body)}"


def _checksum(body: str) -> str:
    return f"{fingerprint(body):08x}"
