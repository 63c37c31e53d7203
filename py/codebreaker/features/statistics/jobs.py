"""Reading the finished games: all of them in brief, and in full only those that are shown."""

from collections.abc import Generator
from typing import NamedTuple

from codebreaker.app.model import StoreJob
from codebreaker.app.registry import loading_referees
from codebreaker.features.statistics import trend
from codebreaker.features.statistics.summary import Overview, Summary, overview_of
from codebreaker.saves.records import Record
from codebreaker.saves.results import read_results
from codebreaker.saves.store import Store
from codebreaker.saves.work import StoreWork

PAGE = 10


class SumUp(StoreJob[Overview]):
    """Sums up every finished game."""

    def work(self, store: Store) -> StoreWork[Overview]:
        """Return the overview."""
        return (yield from overview_of((yield from read_results(store))))


class ReadGames(StoreJob[list[Record]]):
    """Reads some games for the history."""

    ids: tuple[str, ...]

    def work(self, store: Store) -> Generator[None, None, list[Record]]:
        """Return those that are still kept."""
        records = []
        for identity in self.ids:
            if record := store.finished_game(identity):
                records.append(record)
            yield
        yield from loading_referees(records)
        return records


class Trend(NamedTuple):
    """A point for each game in both charts, oldest first."""

    rows: list[trend.Point]
    fitted: list[trend.Point]


class ReadTrend(StoreJob[Trend]):
    """Goes through the rows of some games."""

    ids: tuple[str, ...]

    def work(self, store: Store) -> Generator[None, None, Trend]:
        """Return their points."""
        found = Trend([], [])
        for record in (yield from ReadGames(self.ids).work(store)):
            if record.game.turns:
                found.rows.append(trend.rows_to_win(record))
                found.fitted.append(trend.share_that_fitted(record))
            yield
        return found


def trend_of(summary: Summary) -> ReadTrend:
    """Return the job that charts a group's latest games."""
    return ReadTrend(tuple(summary.latest))


def history_of(overview: Overview, pages: int) -> list[ReadGames]:
    """Return a job for each page of the history, the newest games first."""
    ids = tuple(overview.ids[-pages * PAGE :])[::-1]
    return [ReadGames(ids[start : start + PAGE]) for start in range(0, len(ids), PAGE)]
