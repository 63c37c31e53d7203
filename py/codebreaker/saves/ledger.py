"""Which finished games have been summed up, and what they came to, so that none is read twice.

It is never taken on trust. Each use compares it with the text of every game that it lists, and it
is made afresh if one has changed or gone, or if a new one is not later than them all.
"""

import json
from collections.abc import Generator
from typing import Any, NamedTuple
from zlib import crc32

from codebreaker.saves.results import BATCH, Result, results_of
from codebreaker.saves.safe_storage import LEDGER, compact
from codebreaker.saves.store import FINISHED, Store

# Raise this when the figures change in shape or in meaning.
_EDITION = 1
# Fewer games are read in no time.
FEWEST_GAMES = 200
_COMPARED_AT_ONCE = 1000


class Ledger(NamedTuple):
    """Its games are oldest first."""

    ids: list[str]
    checksum: int
    # The end, the start and the id of the last.
    latest: list[Any]
    # Whatever JSON the statistics made of the games.
    figures: list[Any]


_BLANK = Ledger([], 0, [], [])


class _Game(NamedTuple):
    result: Result
    name: str
    stored: str


def catch_up(store: Store) -> Generator[None, None, tuple[Ledger, list[Result]]]:
    """Return a ledger of every game, and the latest games, which its figures do not yet count."""
    names = store.storage.names(FINISHED)
    yield
    ledger = _stored_ledger(store)
    listed = [FINISHED + identity for identity in ledger.ids]
    if (yield from _checksum_of(store, listed)) != ledger.checksum:
        store.storage.remove([LEDGER])
        ledger, listed = _BLANK, []
    games = yield from _read(store, list(set(names).difference(listed)))
    if games and list(games[0].result[:3]) < ledger.latest:
        ledger, games = _BLANK, (yield from _read(store, names))
    if not games:
        return ledger, []
    ids, checksum = list(ledger.ids), ledger.checksum
    for start in range(0, len(games), _COMPARED_AT_ONCE):
        yield
        batch = games[start : start + _COMPARED_AT_ONCE]
        ids += [game.name.removeprefix(FINISHED) for game in batch]
        checksum = _summed("\n".join([game.stored for game in batch]), checksum)
    latest = list(games[-1].result[:3])
    return Ledger(ids, checksum, latest, ledger.figures), [game.result for game in games]


def keep_ledger(store: Store, ledger: Ledger) -> None:
    """Keep a ledger whose figures count all its games, if it is worth its room and there is any."""
    if len(ledger.ids) >= FEWEST_GAMES:
        body = compact(ledger._asdict())
        store.storage.write_now(LEDGER, f"{_seal(store, body)} {body}")


def _stored_ledger(store: Store) -> Ledger:
    seal, _, body = store.storage.joined([LEDGER]).partition(" ")
    return Ledger(**json.loads(body)) if seal == _seal(store, body) else _BLANK


def _seal(store: Store, body: str) -> str:
    """Tell damage, and the ledger of a build that counts other games, from our own."""
    modes = [(mode.name, mode.counted, mode.one_try, mode.dated) for mode in store.modes.values()]
    return f"{_summed(body, _summed(repr((_EDITION, modes)), 0)):08x}"


def _checksum_of(store: Store, names: list[str]) -> Generator[None, None, int]:
    checksum = 0
    for start in range(0, len(names), _COMPARED_AT_ONCE):
        yield
        checksum = _summed(store.storage.joined(names[start : start + _COMPARED_AT_ONCE]), checksum)
    return checksum


def _summed(lines: str, checksum: int) -> int:
    """Carry a checksum on over some lines. How the lines are batched makes no difference."""
    return crc32(b"\n", crc32(lines.encode(errors="surrogatepass"), checksum))


def _read(store: Store, names: list[str]) -> Generator[None, None, list[_Game]]:
    games = []
    for start in range(0, len(names), BATCH):
        texts = store.storage.texts_of(names[start : start + BATCH])
        for results in results_of(store, texts):
            games += [_Game(result, name, texts[name]) for name, result in results.items()]
            yield
    games.sort(key=lambda game: game.result[:3])
    yield
    return games
