"""A long and varied history: the same on every run, with no two games alike."""

from functools import cache
from random import Random

from codebreaker.app.registry import MODES
from codebreaker.features.challenge.sending import as_rival
from codebreaker.features.daily import daily_record
from codebreaker.rules import LEVELS, Game, Rules, Status
from codebreaker.rules.daily import DAY_ZERO
from codebreaker.rules.levels import BOARDS
from codebreaker.saves.challenge_links import write_contest
from codebreaker.saves.records import Record, Table
from tests.support import DATE, MemoryStorage, store_on

_DAY = 86400
_MODES = {"level": 70, "devious": 8, "strict": 8, "puzzle": 6, "replay": 5, "challenge": 3}
_BOARDS = [*LEVELS.values(), *BOARDS.values(), Rules(3, 4, 8, 2), Rules(8, 10, 20, 8)]


@cache
def history(count: int) -> list[Record]:
    """Return so many finished games, oldest first. They end yesterday, and a tenth are dailies."""
    chance, days = Random(count), count // 10
    return [
        _any_game(chance, turn, DATE // _DAY - days + turn // 10, is_daily=turn % 10 == 0)
        for turn in range(count)
    ]


def finished_games(count: int) -> dict[str, str]:
    """Return what localStorage holds of that history."""
    storage = MemoryStorage()
    store = store_on(storage)
    for record in history(count):
        store.save(Table.lay(record))
    return dict(storage.items)


def _any_game(chance: Random, turn: int, day: int, *, is_daily: bool) -> Record:
    now = day * _DAY + turn % 10 * 3600
    if is_daily:
        return _played(daily_record(day - DAY_ZERO, day + (chance.random() < 0.1), now), chance)
    (mode,) = chance.choices(list(_MODES), list(_MODES.values()))
    rules = chance.choice(_BOARDS if mode == "level" else list(LEVELS.values()))
    record = Record.draw(rules, MODES[mode], chance, now)
    if mode == "puzzle":
        rules = Rules(rules.pegs, rules.colours, chance.randint(4, 6), rules.max_copies)
        game = Game(rules, rules.draw_code(chance))
        record = record._replace(id=f"puzzle-{turn}", game=game, grade=chance.randint(1, 3))
    elif mode == "challenge":
        record = _challenge(record, chance)
    return _played(record, chance)


def _challenge(record: Record, chance: Random) -> Record:
    rival = as_rival(_played(record, chance), "Ana")
    link = write_contest(rival) if rival else ""
    return record._replace(id=f"challenge-{record.id[:8]}", rivals=(link,))


def _played(record: Record, chance: Random) -> Record:
    """Play a game out. Most are won, and some are given up or run out of rows."""
    rules, now = record.game.rules, record.started + chance.randint(60, 900)
    assert isinstance(record.game, Game)
    code, whim = record.game.code, chance.random()
    wrong_rows = record.given or min(rules.pegs + chance.randint(-2, 3), rules.rows - 1)
    while record.ended is None and (whim < 0.06 or len(record.game.turns) < wrong_rows):
        record = record.after(rules.draw_code(chance), now)
    if record.game.status is Status.PLAYING:
        record = record.resigned(now) if whim < 0.12 else record.after(code, now)
    return record._replace(helped=chance.random() < 0.15)
