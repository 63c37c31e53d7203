"""The games that the player has begun and not finished."""

from typing import NamedTuple

from codebreaker.app.model import StoreJob
from codebreaker.app.registry import loading_referees
from codebreaker.saves.records import Record
from codebreaker.saves.store import OPEN, Store
from codebreaker.work import StoreWork


class UnderWay(NamedTuple):
    """The games, newest first, and those of them that bookmarks point to."""

    games: list[Record]
    marked: dict[str, Record]


def read_begun(store: Store, prefix: str = "") -> StoreWork[list[Record]]:
    """Return the begun games, or those whose id has a prefix, newest first."""
    games = []
    for identity in store.ids(OPEN, prefix=prefix):
        yield None
        if (table := store.kept(identity)) and table.begun:
            games.append(table.record)
    return sorted(games, key=lambda record: (record.started, record.id), reverse=True)


class FindUnderWay(StoreJob[UnderWay]):
    """Reads every begun game."""

    def work(self, store: Store) -> StoreWork[UnderWay]:
        """Return them, with their referees ready to name them."""
        games = yield from read_begun(store)
        yield from loading_referees(games)
        by_id: dict[str | None, Record] = {record.id: record for record in games}
        marked = {name: by_id.get(store.id_at(name)) for name in store.bookmarks}
        return UnderWay(games, {name: record for name, record in marked.items() if record})
