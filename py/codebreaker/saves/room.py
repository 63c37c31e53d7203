"""Frees a full store of what the player will miss least."""

from collections.abc import Generator, Iterable

from codebreaker.rules import Rules, Status
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record
from codebreaker.saves.safe_storage import ASIDE
from codebreaker.saves.store import FINISHED, Store


def make_room(store: Store) -> Generator[None, None, bool]:
    """Delete what was set aside, then the oldest games, and say whether anything went.

    It stops once it has freed a quarter of what the games that may go take up. It yields between
    games while it reads them, and deletes nothing until it has read them all.
    """
    records = []
    for record in store.finished():
        records.append(record)
        yield
    kept = _bests(records) | {table.record.id for table in store.tables().values()}
    # A day or a puzzle has one result, which the streak needs, and which stops a second go.
    spare = [one for one in records if one.id not in kept and not one.mode.numbered]
    spare.sort(key=lambda one: (one.ended, one.id))
    sizes = {name: len(text) for name, text in store.storage.texts("").items()}
    games = [name for one in spare if (name := FINISHED + one.id) in sizes]
    doomed = [name for name in sizes if name.startswith(ASIDE)]
    wanted = sum(sizes[name] for name in games) / 4 - sum(sizes[name] for name in doomed)
    for name in games:
        if wanted <= 0:
            break
        doomed.append(name)
        wanted -= sizes[name]
    store.forget(doomed)
    return bool(doomed)


def _bests(records: Iterable[Record]) -> set[str]:
    """Return the id of the shortest unaided win in each mode, on each board."""
    wins = [one for one in records if one.can_be_best and one.game.status is Status.WON]
    best: dict[tuple[Mode, Rules], str] = {}
    for win in sorted(wins, key=lambda one: len(one.game.turns)):
        best.setdefault((win.mode, win.game.rules), win.id)
    return set(best.values())
