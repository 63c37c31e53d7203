"""Frees a full store of what the player will miss least."""

from codebreaker.saves.bests import best_games
from codebreaker.saves.results import read_results
from codebreaker.saves.safe_storage import ASIDE
from codebreaker.saves.store import FINISHED, Store
from codebreaker.work import StoreWork


def make_room(store: Store) -> StoreWork[bool]:
    """Delete what was set aside, then the oldest games, and say whether anything went.

    It stops once it has freed a quarter of what the games that may go take up. It deletes nothing
    until it has read them all.
    """
    results = yield from read_results(store)
    kept = {one.id for one in best_games(results).values()} | set(map(store.id_at, store.bookmarks))
    # A day or a puzzle has one result, which the streak needs, and which stops a second go.
    spare = [FINISHED + one.id for one in results if not one.mode.numbered and one.id not in kept]
    doomed, sizes = store.storage.names(ASIDE), {}
    for name in doomed + spare:
        sizes[name] = len(store.storage.text(name) or "")
        yield None
    wanted = sum([sizes[name] for name in spare]) / 4 - sum([sizes[name] for name in doomed])
    for name in spare:
        if wanted > 0:
            doomed.append(name)
            wanted -= sizes[name]
    store.forget(doomed)
    return bool(doomed)
