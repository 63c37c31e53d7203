"""Reading the finished games: all of them in brief, and in full only those that are shown."""

from collections.abc import Generator
from typing import NamedTuple

from codebreaker.app.credit import crediting
from codebreaker.app.model import StoreJob
from codebreaker.app.registry import loading_referees
from codebreaker.app.rivalry import Bout, Scores, bouts_of, scores_in
from codebreaker.features.statistics import trend
from codebreaker.features.statistics.summary import Overview, Summary, overview_of
from codebreaker.saves.records import Record
from codebreaker.saves.results import read_results
from codebreaker.saves.store import Store
from codebreaker.saves.verdicts import is_flawless, is_judged
from codebreaker.work import StoreWork

PAGE = 10


class SumUp(StoreJob[Overview]):
    """Sums up every finished game."""

    def work(self, store: Store) -> StoreWork[Overview]:
        """Return the overview."""
        return (yield from overview_of((yield from read_results(store))))


class PastGame(NamedTuple):
    """A line of the history."""

    record: Record
    bouts: list[Bout]


class ReadGames(StoreJob[list[PastGame]]):
    """Reads some games for the history."""

    ids: tuple[str, ...]

    def work(self, store: Store) -> Generator[None, None, list[PastGame]]:
        """Return those that are still kept."""
        games = []
        for identity in self.ids:
            if record := store.finished_game(identity):
                games.append(PastGame(record, (yield from bouts_of(record))))
            yield
        yield from loading_referees([game.record for game in games])
        return games


class AddUpScores(StoreJob[Scores]):
    """Adds up the games that had rivals."""

    ids: tuple[str, ...]

    def work(self, store: Store) -> Generator[None, None, Scores]:
        """Return the score against each name."""
        return scores_in(store, list(self.ids))


class Soundness(NamedTuple):
    """A point for each game that has verdicts, oldest first, and how many games were flawless."""

    points: list[trend.Point]
    flawless: int


class ReadSoundness(StoreJob[Soundness]):
    """Gathers the verdicts of some games. Old ones may need the coach, so nothing waits for it."""

    ids: tuple[str, ...]

    def work(self, store: Store) -> Generator[None, None, Soundness]:
        """Return them."""
        points, flawless = [], 0
        for identity in self.ids:
            if (table := store.kept(identity)) and is_judged(table.record):
                credit = yield from crediting(table)
                flawless += is_flawless(table.record, credit)
                if credit.verdicts:
                    points.append(trend.sound_share(table.record, credit))
            yield
        return Soundness(points, flawless)


def soundness_of(summary: Summary) -> ReadSoundness:
    """Return the job that charts the verdicts of a group's latest games."""
    return ReadSoundness(tuple([game.id for game in summary.latest]))


def history_of(overview: Overview, pages: int) -> list[ReadGames]:
    """Return a job for each page of the history, the newest games first."""
    ids = tuple(overview.ids[-pages * PAGE :])[::-1]
    return [ReadGames(ids[start : start + PAGE]) for start in range(0, len(ids), PAGE)]
