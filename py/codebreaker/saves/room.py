"""Frees a full store of what the player will miss least."""

from collections.abc import Generator
from operator import attrgetter

from codebreaker.rules import Rules
from codebreaker.saves.results import Result, results_in
from codebreaker.saves.safe_storage import ASIDE
from codebreaker.saves.store import FINISHED, Store


def make_room(store: Store) -> Generator[None, None, bool]:
    """Delete what was set aside, then the oldest games, and say whether anything went.

    It stops once it has freed a quarter of what the games that may go take up. It yields between
    games while it reads them, and deletes nothing until it has read them all.
    """
    spare: list[Result] = []
    bests: dict[tuple[str, Rules], Result] = {}
    for batch in results_in(store):
        # A day or a puzzle has one result, which the streak needs, and which stops a second go.
        spare += [one for one in batch if not one.mode.numbered]
        for win in [one for one in batch if one.won and one.mode.has_best and not one.helped]:
            if win.rows < bests.setdefault((win.mode.name, win.rules), win).rows:
                bests[win.mode.name, win.rules] = win
        yield
    kept = {win.id for win in bests.values()} | {one.record.id for one in store.tables().values()}
    yield
    spare = [one for one in spare if one.id not in kept]
    spare.sort(key=attrgetter("ended", "id"))
    yield
    aside = store.storage.texts(ASIDE)
    wanted = sum([len(one.text) for one in spare]) / 4 - sum(map(len, aside.values()))
    doomed = list(aside)
    yield
    for one in spare:
        if wanted <= 0:
            break
        if store.has_result(one.id):
            doomed.append(FINISHED + one.id)
            wanted -= len(one.text)
        yield
    store.forget(doomed)
    return bool(doomed)
