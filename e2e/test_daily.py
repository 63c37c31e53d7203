import pytest
from playwright.sync_api import expect

from codebreaker.features.daily import daily_record
from codebreaker.rules import format_row
from e2e.axe import violations
from e2e.clock import clock_at, move_clock
from tests.support import Tab, saved

DOT = "[data-daily-waiting]"
# The header's words and dot, and where the result and the palette are.
PLACES = """() => [...app.querySelectorAll(
        '#level-button, [data-daily-waiting], #board, #rule, #result, #palette, #next')]
    .map(e => [e.id, e.matches('.picker') && e.innerText, e.getBoundingClientRect().toJSON()])"""
# Lets a test bring the page's half-minute timer round.
HOLD_TIMERS = "window.timers = []; window.setInterval = (call) => timers.push(call)"


def win_daily(player, number):
    player.play(format_row(daily_record(number, 0, 0).game.code))
    expect(player.message).to_contain_text(f"Daily code {number}")
    assert player.status() == "won"


@pytest.mark.parametrize(
    ("zone", "start", "number"),
    [
        ("America/New_York", "2027-03-13T23:30-05:00", 1168),
        ("America/New_York", "2027-11-06T00:30-04:00", 1406),
        ("Europe/Rome", "2027-03-27T00:30+01:00", 1182),
        ("Europe/Rome", "2027-10-30T23:30+02:00", 1399),
    ],
)
def test_the_daily_rises_by_one_a_day_across_clock_changes(visit, zone, start, number):
    player = visit(address="#daily", timezone_id=zone, script=clock_at(start))
    for day in range(3):
        win_daily(player, number + day)
        expect(player.message).to_contain_text(f"Streak: {day + 1}")
        player.page.evaluate("window.now = new Date().setDate(new Date().getDate() + 1)")
        move_clock(player, 0)
        player.press("daily")


@pytest.mark.parametrize(
    ("zone", "offset"), [("America/Los_Angeles", "-08"), ("Pacific/Auckland", "+13")]
)
def test_one_date_has_one_code_everywhere_and_one_result(visit, zone, offset):
    player = visit(address="#daily", timezone_id=zone, script=clock_at(f"2026-12-25T12:00{offset}"))
    expect(player.board).to_have_attribute("data-level", "medium")
    win_daily(player, 1090)
    expect(player.page.locator("#day-card")).to_contain_text("Next code in 12 h 0 min")
    player.reload().press("new-game")
    assert player.status() == "playing"
    player.open("levels")
    player.press("daily")
    assert player.status() == "won"
    assert [key for key in player.stored() if ":game:" in key] == ["codebreaker:game:daily-1090"]


def test_a_daily_begun_before_midnight_belongs_to_its_day(visit):
    player = visit(address="#daily", timezone_id="UTC", script=clock_at("2026-12-25T23:58Z"))
    player.play("1....")
    move_clock(player, 0.1)
    win_daily(player, 1090)
    player.press("daily")
    assert player.clues() == []
    win_daily(player, 1091)
    expect(player.message).to_contain_text("Streak: 2")


def test_the_dot_leads_to_the_code_and_an_open_tab_counts_down_to_the_next(visit):
    script = f"{clock_at('2026-12-25T22:00Z')};{HOLD_TIMERS}"
    player = visit(saved(), timezone_id="UTC", script=script)
    dot, card = player.page.locator(DOT), player.page.locator("#day-card")
    player.tap(dot)
    player.press("daily")
    expect(dot).to_have_count(0)
    win_daily(player, 1090)
    expect(player.page.locator("#next .primary")).to_have_text("Share")
    player.page.evaluate("now += 61 * 60_000; timers.forEach(call => call())")
    expect(card).to_contain_text("Next code in 59 min")
    player.page.evaluate("now += 59 * 60_000; timers.forEach(call => call())")
    expect(card).to_contain_text("Today's code is waiting")
    expect(dot).to_be_visible()
    assert violations(player.page) == []
    player.press("open", "past-days")
    player.press("field", "month -12")
    player.press("past-day", 725)
    expect(player.message).to_contain_text("25 Dec 2025 · does not count")


def without_its_table(tab):
    return {key: text for key, text in tab.storage.items.items() if "table:daily" not in key}


@pytest.mark.parametrize(
    ("storage", "address", "day", "dots"),
    [
        (saved(), "#daily", 15, 0),
        (without_its_table(Tab(saved()).do("daily").win().do("table easy")), "", 15, 0),
        (Tab(saved()).do("daily").win().storage.items, "", 16, 1),
        (saved("easy", ["1234"]), "", 16, 1),
    ],
    ids=["on the board", "won elsewhere", "yesterday's daily", "yesterday's game"],
)
def test_the_first_screen_has_the_right_dot_and_keeps_room(
    visit, host, storage, address, day, dots
):
    host.hold(".wasm")
    clock = clock_at(f"2027-01-{day}T09:00Z")
    player = visit(storage, address=address, timezone_id="UTC", script=clock, wait=False)
    expect(player.page.locator("#loading")).to_be_attached()
    assert player.page.locator(DOT).count() == dots
    player.page.evaluate("document.fonts.ready")
    before = player.page.evaluate(PLACES)
    host.released.set()
    assert player.ready().page.evaluate(PLACES) == before


@pytest.mark.parametrize(
    ("time", "number", "left"),
    [("2027-03-28T00:30+01", 1183, "22 h 30 min"), ("2027-10-31T00:30+02", 1400, "24 h 30 min")],
)
def test_the_countdown_allows_for_a_change_of_the_clocks(visit, time, number, left):
    player = visit(address="#daily", timezone_id="Europe/Rome", script=clock_at(time))
    win_daily(player, number)
    expect(player.page.locator("#day-card")).to_contain_text(f"Next code in {left}")
