"""An import is done in steps, and whatever happens between them, it is whole or not at all."""

from itertools import islice

import pytest

from bench.veteran import finished_games
from codebreaker.app.effects import FileTrouble
from codebreaker.coach.work import finish
from codebreaker.features.daily import DAILY, PAST_DAILY
from codebreaker.features.your_data.transfer import KeepGames, ReadFile
from tests.support import Tab, record, saved

GAMES = finished_games(450)
FILE = Tab({**saved(), **GAMES}).export()
ALL_NEW = "Imported, with 450 more finished games."


def games_in(tab):
    return {key: text for key, text in tab.storage.items.items() if ":game:" in key}


@pytest.fixture
def halfway():
    """A tab that has kept some of the file's games, and the rest of that work."""
    tab = Tab(saved())
    tab.session.change(lambda model: model._replace(request=ReadFile(FILE)), tab.moment())
    finish(tab.session.work(tab.model.request, tab.moment))
    assert isinstance(tab.model.request, KeepGames)
    work = tab.session.work(tab.model.request, tab.moment)
    list(islice(work, 100))
    assert 0 < len(games_in(tab)) < len(GAMES)
    return tab, work


def test_every_game_arrives_as_it_was_stored_and_the_bests_with_them():
    tab = Tab(saved())
    assert (tab.import_file(FILE), games_in(tab)) == (ALL_NEW, GAMES)
    mode, rules = tab.model.record.mode, tab.model.game.rules
    assert tab.model.table.best == tab.session.store.fewest_rows(mode, rules) is not None


def test_leaving_for_another_table_finishes_it_first(halfway):
    tab, _ = halfway
    tab.do("#level=hard")
    assert (games_in(tab), tab.model.table_name) == (GAMES, "hard")


def test_a_move_in_another_tab_neither_stops_it_nor_spoils_its_count(halfway):
    tab, work = halfway
    Tab(tab.storage).play("1111")
    tab.session.refresh(tab.moment())
    finish(work)
    assert (tab.notice, games_in(tab), len(tab.model.game.turns)) == (ALL_NEW, GAMES, 1)


def test_a_second_import_finishes_one_whose_page_was_closed(halfway):
    tab = halfway[0].reloaded()
    assert (tab.import_file(FILE), games_in(tab)) == (ALL_NEW.replace("450", "350"), GAMES)


def test_one_that_does_not_fit_puts_back_the_day_that_it_had_replaced():
    day = record(rows=["1234"], identity="daily-1")._replace(started=1)
    there, here = Tab({**saved(), **GAMES}), Tab(saved())
    there.session.store.keep(day._replace(mode=DAILY))
    here.session.store.keep(day._replace(mode=PAST_DAILY))
    before, here.storage.quota = dict(here.storage.items), 20_000
    assert "blocked or full" in here.import_file(there.export())
    assert here.storage.items == before


def test_a_file_that_the_browser_cannot_read_is_not_called_damaged():
    news = Tab().import_file(FileTrouble.UNREADABLE)
    assert news == "The browser could not read this file. Nothing was imported."
