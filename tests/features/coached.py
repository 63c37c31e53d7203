"""Positions to coach, and what the coach's card and the board then show."""

import re

from codebreaker.board.views.screen import screen
from codebreaker.features.hints.answers import asking_of
from codebreaker.features.hints.memory import open_hint
from codebreaker.saves.notebook import opened
from codebreaker.saves.records import Table
from tests.controls import elements
from tests.support import Tab, record, saved


def position(level, code, rows, **settings):
    tab = Tab(saved(level, **settings))
    table = Table.lay(record(level, rows, code=code))
    tab.session.change(lambda model: model.with_table(table), tab.moment())
    return tab


def noted(tab, slots_by_colour):
    """Write notes such as {3: "o.x."} straight into the notebook."""
    table = tab.model.table
    entries = enumerate(opened(table.notebook, tab.model.game.rules), 1)
    notebook = tuple(one._replace(slots=slots_by_colour.get(n, one.slots)) for n, one in entries)
    tab.session.change(lambda m: m.with_table(table._replace(notebook=notebook)), tab.moment())
    return tab


def card(tab):
    """The markup of the coach's card, if it is on screen."""
    return next((one.markup for one in elements(screen(tab.model)) if one.id == "hint"), "")


def offers(tab):
    """The actions of the card's buttons."""
    return re.findall('data-action="([^"]*)"', card(tab))


def fits_shown(tab):
    """Each played row's `data-fits`, or None."""
    clues = [one.opening for one in elements(screen(tab.model)) if " data-clue" in one.opening]
    return [next(iter(re.findall('data-fits="(\\w+)"', clue)), None) for clue in clues]


def asking(tab):
    """The question on screen, if there is one."""
    hint = open_hint(tab.model)
    return asking_of(tab.model, hint) if hint else None


def with_a_suggestion(tab):
    """Ask for the coach's own row."""
    tab.ask("hint")
    return tab.ask("suggest-row") if "suggest-row" in offers(tab) else tab
