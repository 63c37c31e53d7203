"""The browser's own storage, read and written in batches."""

from playwright.sync_api import expect

from bench.veteran import finished_games
from tests.support import Tab, saved

GAMES = finished_games(450)
OF_EASY = '"mode":"level"', '"rules":[4,6,10,1]'


def played(player):
    player.open("statistics")
    return player.dialog.locator(".figures dd").first


def test_the_statistics_notice_damage_to_games_that_they_have_already_summed_up(visit):
    easy = [key for key, text in GAMES.items() if all(part in text for part in OF_EASY)]
    player = visit({**saved(), **GAMES})
    expect(played(player)).to_have_text(str(len(easy)))
    assert "codebreaker:ledger" in player.stored()

    spoilt = dict(zip(easy, ["", "two\nlines"], strict=False))
    player.page.evaluate("items => { Object.assign(localStorage, items) }", spoilt)
    player.close()
    player.reload()
    expect(played(player)).to_have_text(str(len(easy) - 2))
    aside = [text for key, text in player.stored().items() if ":aside:" in key]
    assert sorted(aside) == sorted(spoilt.values())


def test_a_new_table_finds_its_best_among_the_games(visit):
    best = Tab({**saved(), **GAMES}).do("#level=hard").model.table.best
    player = visit({**saved(), **GAMES})
    player.open("levels")
    player.press("table", "hard")
    assert f'"best":{best:d},' in player.stored()["codebreaker:table:hard"]


def test_erasing_leaves_the_keys_of_other_pages(visit):
    player = visit({**saved(), **GAMES, "theirs": "kept"})
    player.open("data")
    player.press("open", "erase")
    player.press("erase")
    assert not player.stored().keys() & GAMES.keys()
    assert player.page.evaluate("localStorage.theirs") == "kept"
