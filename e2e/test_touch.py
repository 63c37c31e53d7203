import pytest
from playwright.sync_api import expect

from e2e.fingers import centre, drag, pinch, slide
from e2e.player import DESKTOP, PHONE
from tests.support import saved

LONG_GAME = saved("extreme", ["345678"] * 12, "12....")


@pytest.mark.parametrize(
    ("size", "touch"), [(PHONE, True), (DESKTOP, False)], ids=["touch", "mouse"]
)
def test_dragging_places_swaps_and_removes(visit, size, touch):
    player = visit(saved("easy", ["5436"]), size=size, touch=touch)
    drag(player, player.colour(2), player.slot(3))
    assert player.draft() == "..2. 4"
    drag(player, player.slot(1, row=1), player.slot(2))
    assert player.draft() == ".52. 4"
    drag(player, player.slot(2), player.slot(3))
    assert player.draft() == ".25. 1"
    drag(player, player.slot(3), player.page.locator("[data-row='6']"))
    assert player.draft() == ".2.. 3"
    drag(player, player.colour(1), player.page.locator("[data-row='6']"))
    assert player.draft() == ".2.. 3"
    for peg in (player.colour(1), player.slot(2)):
        slide(player, centre(peg), centre(player.page.locator("[data-row='6']")), back=True)
        assert player.draft() == ".2.. 3"
    player.tap(player.colour(6))
    assert player.draft() == ".26. 4"
    expect(player.page.locator(".ghost, .lifted, .aimed")).to_have_count(0)


@pytest.mark.parametrize("slip", [4, 12, 18])
def test_a_thumb_that_slips_on_its_peg_taps_once(visit, slip):
    player = visit(saved())
    x, y = centre(player.colour(2))
    slide(player, (x, y), (x + slip, y))
    expect(player.slot(1)).to_have_attribute("data-colour", "2")
    player.tap(player.colour(3))
    assert player.draft() == "23.. 3"


def test_scrolling_a_long_board_edits_nothing_but_a_held_peg_drags(visit):
    player = visit(LONG_GAME, size=(320, 568))
    drag(player, player.slot(1, row=11), player.slot(4), hold=0.35)
    assert player.draft() == "12.3.. 5"
    rows = player.page.locator("#rows")
    for peg in (player.slot(1), player.slot(2, row=9)):
        before = rows.evaluate("rows => rows.scrollTop")
        x, y = centre(peg)
        slide(player, (x, y), (x, y + 90))
        player.page.wait_for_function(f"() => rows.scrollTop < {before}")
    assert player.draft() == "12.3.. 5"
    assert player.page.evaluate("scrollY") == 0


def test_holding_and_swiping_start_nothing_of_the_browsers(visit):
    player = visit(saved("easy", ["5436"], "12.."))
    player.page.evaluate("addEventListener('contextmenu', e => window.menu = !e.defaultPrevented)")
    browser = player.page.context.new_cdp_session(player.page)
    x, y = centre(player.slot(1))
    browser.send(
        "Input.synthesizeTapGesture",
        {"x": x, "y": y, "duration": 1000, "gestureSourceType": "touch"},
    )
    player.slot(2).click(button="right")
    slide(player, (200, 25), (200, 400))
    slide(player, (200, 300), (200, 480))
    assert player.page.evaluate("window.menu") is False
    assert player.page.evaluate("String(getSelection())") == ""
    assert player.draft().startswith("12..")
    expect(player.page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_fast_taps_never_zoom_but_a_pinch_does(visit):
    player = visit(saved())
    x, y = centre(player.colour(3))
    for _ in range(4):
        player.page.touchscreen.tap(x, y)
    assert player.draft() == "3333 4"
    assert player.page.evaluate("visualViewport.scale") == 1
    pinch(player, (195, 300))
    player.page.wait_for_function("() => visualViewport.scale > 1.2")


@pytest.mark.parametrize(
    ("motion", "expected"),
    [
        (
            "no-preference",
            {
                "settle",
                "arrive",
                "turn-away",
                "turn-over",
                "light-up",
                "cheer",
                "burst",
                "credited",
            },
        ),
        ("reduce", set()),
    ],
)
def test_motion_and_its_absence(visit, motion, expected):
    player = visit(saved(draft="123."), reduced_motion=motion)
    watch = "window.seen = []; addEventListener('animationstart', e => seen.push(e.animationName))"
    player.page.evaluate(watch)
    player.tap(player.colour(4))
    expect(player.page.locator(".settling")).to_be_attached()
    player.settle()
    player.press("validate")
    expect(player.board).to_have_attribute("data-flawless", "")
    player.next_frame()
    player.settle()
    assert set(player.page.evaluate("seen")) == expected
