"""An import is done in steps, and whatever happens between them, it is whole or not at all."""

import json

import pytest

from bench.veteran import finished_games
from codebreaker.app.effects import FileTrouble, PickFile
from codebreaker.work import finish
from tests.support import Tab, saved

GAMES = finished_games(120)
FILE = Tab({**saved(), **GAMES}).export()
ALL_NEW = "Imported, with 120 more finished games."


def games_in(tab):
    return {key: text for key, text in tab.storage.items.items() if ":game:" in key}


def picked(data=FILE):
    tab = Tab(saved("easy", ["5555"]))
    tab.answer(tab.press("import"), PickFile, data)
    return tab


@pytest.fixture
def halfway():
    """A tab that has kept 50 of the file's games, and the rest of that work."""
    tab = picked()
    work = tab.session.work(tab.model.importing, tab.moment)
    while len(games_in(tab)) < 50:
        next(work)
    return tab, work


def test_every_game_arrives_as_it_was_stored_and_the_bests_with_them():
    tab = Tab(saved())
    assert (tab.import_file(FILE), games_in(tab)) == (ALL_NEW, GAMES)
    assert tab.model.bests == Tab(GAMES).model.bests != {}


def test_it_shows_a_bar_that_only_goes_forwards():
    tab = picked()
    assert 'id="share-done"' in tab.shown()
    shares = [one for one in tab.session.work(tab.model.importing, tab.moment) if one is not None]
    assert shares == sorted(shares)
    assert shares[0] < 0.01 < 0.99 < shares[-1] <= 1
    assert 'id="share-done"' not in tab.shown()


@pytest.mark.parametrize("meanwhile", ["#level=hard", "close, place 1", "#puzzle=41", "import"])
def test_it_finishes_and_says_so_whatever_the_player_turns_to(meanwhile):
    tab = picked().do(meanwhile)
    finish(tab.session.work(tab.model.importing, tab.moment))
    assert (tab.notice, games_in(tab)) == (ALL_NEW, GAMES)


def test_an_export_that_is_asked_for_meanwhile_has_the_imported_games():
    games = json.loads(picked().export())["games"]
    assert len(games) == len(GAMES) + 1


def test_a_row_played_meanwhile_here_or_in_another_tab_is_kept(halfway):
    tab, work = halfway
    Tab(tab.storage).play("1111")
    tab.session.refresh(tab.moment())
    tab.play("2222")
    finish(work)
    assert (tab.notice, games_in(tab), len(tab.model.game.turns)) == (ALL_NEW, GAMES, 3)


def test_erasing_stops_it(halfway):
    assert games_in(halfway[0].ask("erase")) == {}


def test_a_second_import_finishes_one_whose_page_was_closed(halfway):
    tab = halfway[0].reloaded()
    assert (tab.import_file(FILE), games_in(tab)) == (ALL_NEW.replace("120", "70"), GAMES)


def with_counters(tab, count):
    counters = {f"counter-{n}": 1 for n in range(count)}
    tab.session.change(lambda model: model.with_progress(counters), tab.moment())
    return tab


def test_however_little_room_there_is_all_of_a_file_is_taken_or_none():
    there = with_counters(Tab(saved("easy", ["5555"], theme="dark")), 40).play("1111", "1234")
    data, outcomes = there.wait().do("table hard, place 1").export(), set()
    for room in range(0, 2000, 50):
        tab = Tab(saved("easy", ["5555"]))
        before = dict(tab.storage.items)
        tab.storage.quota = sum(len(key + text) for key, text in before.items()) + room
        outcomes.add(taken := tab.import_file(data).startswith("Imported"))
        after = tab.reloaded()
        if taken:
            assert after.kept() == there.kept()
            assert after.model.progress == there.model.progress
            assert after.model.settings.theme == "dark"
        else:
            assert tab.storage.items == before
    assert outcomes == {True, False}


def test_counters_are_all_kept_however_many_the_two_sides_have_together():
    tab = Tab()
    tab.session.change(lambda model: model.with_progress({"lesson-1": 5}), tab.moment())
    tab.import_file(with_counters(Tab(), 2000).export())
    assert len(tab.reloaded().model.progress) == 2001


def test_a_file_that_the_browser_cannot_read_is_not_called_damaged():
    news = Tab().import_file(FileTrouble.UNREADABLE)
    assert news == "The browser could not read this file. Nothing was imported."
