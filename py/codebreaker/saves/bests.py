"""The fewest rows of an unaided win, for each mode and size.

They follow from the finished games, and are kept so that no start has to read those.
"""

from collections.abc import Iterable, Mapping

from codebreaker.rules import Rules, Status
from codebreaker.saves.fields import VERSION, Fields, field, number_field, versioned
from codebreaker.saves.format import write_rules
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record
from codebreaker.saves.results import Result, read_results
from codebreaker.saves.store import Store
from codebreaker.work import finish

BESTS = "bests"
Bests = Mapping[str, int]


def best_name(mode: Mode, rules: Rules) -> str:
    """Name the best that a game competes for."""
    return "-".join([mode.name, *map(str, write_rules(rules))])


def best_games(results: Iterable[Result]) -> dict[str, Result]:
    """Return the first game that set each best."""
    games: dict[str, Result] = {}
    for one in results:
        if one.won and one.mode.has_best and not one.helped:
            name = best_name(one.mode, one.rules)
            if name not in games or one.rows < games[name].rows:
                games[name] = one
    return games


def bests_among(results: Iterable[Result]) -> Bests:
    """Work the bests out."""
    return {name: game.rows for name, game in best_games(results).items()}


def write_bests(bests: Bests) -> Fields:
    """Return their stored form."""
    return {"v": VERSION, "rows": bests}


def read_bests(store: Store) -> Bests:
    """Return the bests, working them out first if they are not stored."""
    store.storage.watch(BESTS)
    if (stored := store.storage.read(BESTS, _read)) is not None:
        return stored
    results = finish(read_results(store))
    if results:
        store.storage.write(BESTS, write_bests(bests_among(results)))
    return bests_among(results)


def count_towards_best(store: Store, record: Record) -> Bests:
    """Return the bests once a game has ended."""
    bests, game = read_bests(store), record.game
    name, rows = best_name(record.mode, game.rules), len(game.turns)
    if game.status is Status.WON and record.can_be_best and rows < bests.get(name, rows + 1):
        bests = {**bests, name: rows}
        store.storage.write(BESTS, write_bests(bests))
    return bests


def _read(value: object) -> Bests:
    rows = field(versioned(value), "rows", dict)
    return {name: number_field(rows, name, range(1, 101)) for name in rows}
