"""Keeping the finished games of an import, a little at a time: all of them, or none."""

from collections.abc import Generator, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from codebreaker.saves.format import read_finished
from codebreaker.saves.results import BATCH, Result
from codebreaker.saves.store import FINISHED, Store

# Chromium's storage answers each write on the page's thread. Without rests it falls behind, and
# its answers then come in a flood that freezes the page.
_WRITES_AT_ONCE, REST_SECONDS = 100, 0.004


class Arrival(NamedTuple):
    """A game's text that is to be kept under a name, and any text that it replaces there."""

    name: str
    text: str
    replaced: str | None


def find_arrivals(store: Store, games: Iterable[Result]) -> Generator[None, None, list[Arrival]]:
    """Return those of some games that are new here."""
    offered = {FINISHED + game.id: game for game in games if game.mode.kept}
    names, arrivals = list(offered), []
    for start in range(0, len(names), BATCH):
        yield
        batch = names[start : start + BATCH]
        known = store.storage.texts_of(batch)
        for name in batch:
            game = offered[name]
            if name not in known:
                arrivals.append(Arrival(name, game.text, None))
            elif known[name] != game.text:
                arrivals += _in_place_of(store, name, known[name], game)
                yield
    return arrivals


def _in_place_of(store: Store, name: str, text: str, game: Result) -> list[Arrival]:
    """Return the game's arrival, if the result that is kept under its name yields to it."""
    ours = store.storage.decode(name, text, partial(read_finished, modes=store.modes))
    if ours is None:
        # A copy that turns out to be damaged is set aside, which frees its name.
        return [] if store.storage.has(name) else [Arrival(name, game.text, None)]
    # A day that was played in time, on another device, is the one that counts.
    return [Arrival(name, game.text, text)] if game.mode.counted and not ours.mode.counted else []


def keep_arrivals(store: Store, arrivals: list[Arrival]) -> Generator[float | None, None, bool]:
    """Keep them all or, if they do not fit, none. If this is dropped, it must be begun again."""
    fits = True
    for kept, arrival in enumerate(arrivals):
        if not (fits := store.storage.write_now(arrival.name, arrival.text)):
            yield from _take_back(store, arrivals[:kept])
            break
        yield _rest_after(kept)
    store.revision += 1
    return fits


def _take_back(store: Store, arrivals: list[Arrival]) -> Iterator[float | None]:
    # Latest first, so that each old text finds the room that it had.
    for undone, (name, _, replaced) in enumerate(reversed(arrivals)):
        store.storage.write_now(name, replaced)
        yield _rest_after(undone)


def _rest_after(index: int) -> float | None:
    return None if (index + 1) % _WRITES_AT_ONCE else REST_SECONDS
