"""Who won each contest, and the running score against each name."""

from collections import Counter
from collections.abc import Generator
from typing import Literal, NamedTuple

from codebreaker.app.credit import crediting_rows
from codebreaker.app.model import StoreJob
from codebreaker.rules import Status
from codebreaker.saves.challenge_links import Rival, rivals_of
from codebreaker.saves.records import Play, Record
from codebreaker.saves.results import read_results
from codebreaker.saves.store import Store
from codebreaker.words import Words
from codebreaker.work import StoreWork

Rank = tuple[int, ...]
"""The lower is the better."""

Ending = Literal["won", "drawn", "lost"]


def rows_taken(game: Play) -> int:
    """Return the rows of a win. Every loss is alike, and worse than any win."""
    return len(game.turns) if game.status is Status.WON else game.rules.rows + 1


def is_tied(game: Play, games: list[Play]) -> bool:
    """Whether a game was won in as many rows as some different one."""
    alike = (one != game and rows_taken(one) == rows_taken(game) for one in games)
    return game.status is Status.WON and any(alike)


def ranking(games: list[Play]) -> Generator[None, None, dict[Play, Rank]]:
    """Rank games on one code: by rows, then by most sound rows, then by fewest slips."""
    ranks: dict[Play, Rank] = {}
    for game in games:
        ranks[game] = (rows_taken(game),)
        if is_tied(game, games):
            credit = yield from crediting_rows(game)
            ranks[game] += (-credit.sound, credit.verdicts.count("slip"))
    return ranks


class Bout(NamedTuple):
    """How one game went for the player against one rival."""

    rival: Rival
    ending: Ending


def bouts_of(record: Record) -> Generator[None, None, list[Bout]]:
    """Return a bout for each name. A player who only set the code has none."""
    by_name = {rival.name: rival for rival in reversed(rivals_of(record))}
    rivals = [*reversed(by_name.values())] if record.mode.is_contested else []
    ranks = yield from ranking([record.game, *[rival.game for rival in rivals]])
    return [Bout(rival, _ending(ranks[record.game], ranks[rival.game])) for rival in rivals]


def _ending(ours: Rank, theirs: Rank) -> Ending:
    return "won" if ours < theirs else "lost" if ours > theirs else "drawn"


Scores = dict[str, Counter[Ending]]


class ReadScores(StoreJob[Scores]):
    """Adds up the bouts against each name."""

    def work(self, store: Store) -> StoreWork[Scores]:
        """Return them, the latest rival first."""
        results = yield from read_results(store)
        return (yield from scores_in(store, [one.id for one in results if one.has_rivals]))


def scores_in(store: Store, ids: list[str]) -> Generator[None, None, Scores]:
    """Add up the bouts of some games, given oldest first."""
    scores: Scores = {}
    for identity in reversed(ids):
        if record := store.finished_game(identity):
            for rival, ending in (yield from bouts_of(record)):
                scores.setdefault(rival.name, Counter())[ending] += 1
        yield
    return scores


def rival_name(say: Words, name: str) -> str:
    """Set a name apart, so that one written from right to left does not reorder other words."""
    return f"\u2068{name}\u2069" if name else say("Your friend")


def caveats(say: Words, helped: bool, devious: bool) -> list[str]:
    """List what sets a score apart from an ordinary one."""
    return [say("with help")] * helped + [say("against Devious")] * devious


def score_in_words(say: Words, name: str, score: Counter[Ending]) -> str:
    """Give the running score against a name."""
    who = rival_name(say, name)
    text = say("You {won} – {lost} {name}", won=score["won"], lost=score["lost"], name=who)
    draws = [say.plural("{n} draw", "{n} draws", score["drawn"])] if score["drawn"] else []
    return " · ".join([text, *draws])
