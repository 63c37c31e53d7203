"""A long history in the browser's own storage."""

from playwright.sync_api import expect

from bench.veteran import finished_games
from tests.support import Tab, saved

GAMES = finished_games(450)
OF_EASY = '"mode":"level"', '"rules":[4,6,10,1]'
LEAVE_MIDWAY = """() => new MutationObserver((_, observer) => {
    if (!document.getElementById("share-done")?.value) return;
    observer.disconnect();
    location.hash = "level=hard";
}).observe(document.body, {subtree: true, attributes: true})"""


def played(player):
    player.open("statistics")
    return player.dialog.locator(".figures dd").first


def test_the_statistics_notice_damage_to_games_that_they_have_already_summed_up(visit):
    easy = [key for key, text in GAMES.items() if all(part in text for part in OF_EASY)]
    player = visit({**saved(), **GAMES})
    expect(played(player)).to_have_text(str(len(easy)))

    spoilt = dict(zip(easy, ["", "two\nlines"], strict=False))
    player.page.evaluate("items => { Object.assign(localStorage, items) }", spoilt)
    player.close()
    player.reload()
    expect(played(player)).to_have_text(str(len(easy) - 2))
    aside = [text for key, text in player.stored().items() if ":aside:" in key]
    assert sorted(aside) == sorted(spoilt.values())


def test_erasing_leaves_the_keys_of_other_pages(visit):
    player = visit({**saved(), **GAMES, "theirs": "kept"})
    player.open("data")
    player.press("open", "erase")
    player.press("erase")
    assert not player.stored().keys() & GAMES.keys()
    assert player.page.evaluate("localStorage.theirs") == "kept"


def test_a_long_import_shows_progress_and_finishes_while_the_player_changes_level(visit):
    player = visit(saved())
    player.open("data")
    with player.page.expect_file_chooser() as chooser:
        player.press("import")
    player.page.evaluate(LEAVE_MIDWAY)
    data = Tab(GAMES).export()
    chooser.value.set_files({"name": "mine.json", "mimeType": "application/json", "buffer": data})
    expect(player.board).to_have_attribute("data-level", "hard")
    expect(player.message).to_contain_text("Imported, with 450 more finished games.")
    assert player.stored().keys() >= GAMES.keys()
