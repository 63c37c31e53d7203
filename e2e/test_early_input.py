"""The same gestures, made while Python is loading and once it is ready."""

import pytest
from playwright.sync_api import expect

from e2e.fingers import centre, double_tap, drag, slide
from e2e.player import DESKTOP, PHONE
from tests.support import Tab, saved

stages = pytest.mark.parametrize("loading", [True, False], ids=["loading", "ready"])


def start(visit, host, loading, storage, size):
    if loading:
        host.hold(".wasm")
    player = visit(storage, size=size, touch=size == PHONE, wait=not loading)
    if loading:
        expect(player.page.locator("#loading")).to_be_attached()
    return player


def finish(player, host):
    host.released.set()
    return player.ready()


@stages
def test_by_touch(visit, host, loading):
    player = start(visit, host, loading, saved("easy", ["1236"]), PHONE)
    expect(player.slot(1, row=1)).to_have_css("touch-action", "pinch-zoom")
    x, y = centre(player.colour(2))
    slide(player, (x, y), (x + 18, y))
    expect(player.slot(1)).to_have_attribute("data-colour", "2")
    double_tap(player, centre(player.colour(3)))
    assert player.draft() == "233. 4"
    double_tap(player, centre(player.slot(2)))
    assert player.draft() == "2.3. 2"

    player.tap(player.slot(1))
    player.open("help")
    expect(player.dialog).to_be_visible()
    double_tap(player, centre(player.page.locator("#close-button")))
    expect(player.dialog).to_have_count(0)
    player.tap(player.slot(1))
    assert player.draft() == "2.3. 1"

    double_tap(player, centre(player.action("validate")))
    if loading:
        player.press("validate")
    finish(player, host)
    assert player.row(2) == "2.3."
    expect(player.message).to_have_text("4 pegs · no colour twice in the code")


@stages
def test_by_mouse_and_keyboard(visit, host, loading):
    player = start(visit, host, loading, saved("easy", ["1236"]), DESKTOP)
    player.open("help")
    x, y = centre(player.dialog.locator("p").first)
    slide(player, (x, y), (20, y))
    expect(player.dialog).to_be_visible()
    player.page.mouse.click(20, 400)
    expect(player.dialog).to_have_count(0)

    player.tap(player.colour(4), player.colour(5))
    for key in ("Enter", "ArrowUp", "ArrowUp", "c", "ArrowRight", "5", "Enter"):
        player.page.keyboard.press(key)
    finish(player, host)
    assert player.row(2) == "45.."
    assert player.row(3) == "1536"


def test_enter_validates_a_row_that_was_clicked_together_before_the_game_was_ready(visit, host):
    player = start(visit, host, True, saved(), DESKTOP)
    player.tap(player.colour(4), player.colour(5))
    finish(player, host).page.keyboard.press("Enter")
    assert player.row(1) == "45.."
    drag(player, player.colour(1), player.slot(1))
    drag(player, player.colour(2), player.slot(2))
    player.page.keyboard.press("Enter")
    assert player.row(2) == "12.."
    assert len(player.clues()) == 2


def test_an_early_drag_is_refused_with_all_that_follows(visit, host):
    player = start(visit, host, True, saved(), PHONE)
    player.tap(player.colour(1))
    drag(player, player.colour(2), player.slot(3))
    expect(player.message).to_contain_text("did not count")
    player.tap(player.colour(3), player.action("validate"))
    finish(player, host)
    expect(player.message).to_contain_text("did not count")
    assert player.draft() == "1... 2"


def test_an_early_tap_with_the_pencil_left_on_makes_a_note_and_shows_no_peg(visit, host):
    player = start(visit, host, True, Tab(saved("easy", ["1111"])).do("notes").storage.items, PHONE)
    player.tap(player.colour(5))
    assert player.draft() == ".... 1"
    host.released.set()
    expect(player.ready().colour(5)).to_have_attribute("data-note", "out")
