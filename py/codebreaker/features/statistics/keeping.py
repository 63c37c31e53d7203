"""Summing up every finished game, by adding the new ones to the figures in the ledger."""

from collections import Counter
from collections.abc import Generator
from typing import Any

from codebreaker.features.daily.days import Streak
from codebreaker.features.statistics.summary import Group, Overview, Summary, with_games
from codebreaker.rules import Rules
from codebreaker.saves.format import write_rules
from codebreaker.saves.ledger import catch_up, keep_ledger
from codebreaker.saves.modes import Modes
from codebreaker.saves.store import Store


def sum_up(store: Store) -> Generator[None, None, Overview]:
    """Return the overview, and keep its figures for the next time."""
    ledger, games = yield from catch_up(store)
    groups = dict([_read_group(fields, store.modes) for fields in ledger.figures])
    if games:
        groups = yield from with_games(groups, games)
        figures = [_write_group(group, summary) for group, summary in groups.items()]
        keep_ledger(store, ledger._replace(figures=figures))
    return Overview(ledger.ids, groups)


def _write_group(group: Group, summary: Summary) -> dict[str, Any]:
    return {
        "mode": group.mode.name,
        "rules": group.rules and write_rules(group.rules),
        "counts": [summary.played, summary.won, summary.helped],
        "streak": summary.streak,
        "wins": list(summary.unaided_wins_by_rows.items()),
        "latest": summary.latest,
        "days": list(summary.days.items()),
    }


def _read_group(fields: dict[str, Any], modes: Modes) -> tuple[Group, Summary]:
    group = Group(modes[fields["mode"]], fields["rules"] and Rules(*fields["rules"]))
    played, won, helped = fields["counts"]
    streak, wins = Streak(*fields["streak"]), Counter(dict(fields["wins"]))
    return group, Summary(played, won, helped, streak, wins, fields["latest"], dict(fields["days"]))
