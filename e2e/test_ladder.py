"""The ladder of puzzles, its address, a wrong answer and a solution."""

import pytest
from playwright.sync_api import expect

from codebreaker.features.puzzles import RUNGS
from codebreaker.features.puzzles.making import find_puzzle
from codebreaker.features.puzzles.masters import master
from codebreaker.rules import format_row
from codebreaker.work import finish
from e2e.clock import clock_at
from e2e.player import DESKTOP
from tests.support import Tab, saved


def code_of(place):
    return format_row(finish(find_puzzle(RUNGS[1][place - 1]))[1].code)


def at_address(player, fragment):
    player.page.wait_for_function("fragment => location.hash === fragment", arg=fragment)


def test_the_ladder_keeps_its_address_and_gives_it_back(visit, host):
    host.hold(".wasm")
    player = visit(saved("hard", ["11223"]), address="#puzzles", wait=False)
    page, rungs = player.page, player.dialog.locator(".rung")
    expect(page.locator("#app")).to_have_attribute("data-unknown", "")
    host.released.set()
    expect(rungs).to_have_count(120)
    at_address(player, "#puzzles")
    player.reload()
    expect(rungs).to_have_count(120)
    player.close()
    at_address(player, "#level=hard")

    player.open("levels")
    player.press("open", "puzzles")
    at_address(player, "#puzzles")
    page.go_back()
    expect(player.dialog).to_have_count(0)
    at_address(player, "#level=hard")

    page.evaluate("location.hash = 'puzzles'")
    player.tap(player.dialog.get_by_role("button", name="Tricky 7", exact=True))
    at_address(player, f"#puzzle={RUNGS[2][6]}")
    expect(page.locator("#level-button")).to_have_text("Tricky 7")


def test_a_missed_puzzle_is_solved_later_by_keyboard(visit):
    player = visit(saved(), address="#puzzles", size=DESKTOP, touch=False)
    page, secret = player.page, player.page.locator("[data-secret]")
    page.locator("#ladder-play").press("Enter")
    expect(page.locator("#level-button")).to_have_text("Gentle 1")
    page.keyboard.type(player.row(1) + "\n")
    expect(player.message).to_contain_text(", but ")
    expect(player.board.locator("[data-row='1']")).to_have_attribute("data-lit", "")
    expect(secret).to_have_count(0)
    assert "The code:" not in page.locator("body").aria_snapshot()

    player.outlast_double_press()
    player.action("puzzle-again").press("Enter")
    page.keyboard.type(code_of(1) + "\n")
    expect(player.message).to_contain_text("Solved at a later try")
    player.outlast_double_press()
    player.action("new-game").press("Enter")
    expect(page.locator("#level-button")).to_have_text("Gentle 2")
    page.evaluate("location.hash = 'puzzles'")
    expect(page.get_by_role("button", name="Gentle 1, solved at a later try")).to_be_visible()


def test_the_loader_keeps_room_for_the_way_to_the_ladder(visit, host):
    host.hold(".wasm")
    storage = Tab(saved()).ask(f"#puzzle={RUNGS[1][0]}").win().storage.items
    # On a later day, the board would gain the offer of today's code.
    player = visit(storage, wait=False, script=clock_at("2027-01-15T08:00Z"))
    result = player.page.locator("#result")
    expect(result).to_have_text("Puzzle solved")
    before = result.bounding_box()["y"]
    host.released.set()
    expect(player.ready().page.locator("#to-ladder")).to_contain_text("1 of 120")
    assert result.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_the_loader_keeps_a_missed_puzzles_code_hidden(visit, host):
    missed = Tab(saved()).ask(f"#puzzle={RUNGS[1][0]}").play("1111")
    host.hold(".wasm")
    player = visit(missed.storage.items, wait=False)
    page, shield = player.page, player.page.locator("#code")
    expect(page.locator("#result")).to_have_text("Not the code")
    expect(page.locator("[data-secret]")).to_have_count(0)
    before = shield.inner_text(), page.locator("#next button").all_inner_texts()
    host.released.set()
    player.ready()
    assert shield.inner_text() == before[0]
    assert page.locator("#next button").all_inner_texts() == before[1]

    player.press("review")
    expect(page.locator("#solution-count")).to_contain_text("1 of")
    assert player.secret() == code_of(1)


@pytest.mark.parametrize("size", [(320, 568), DESKTOP])
def test_a_masters_solution_is_stepped_through_with_a_button_that_holds_still(visit, size):
    player = visit(saved(), address="#master=30", size=size, touch=False)
    page, count = player.page, player.page.locator("#solution-count")
    page.keyboard.type(format_row(master(30).code) + "\n")
    player.outlast_double_press()
    player.action("review").press("Enter")
    expect(count).to_contain_text("1 of")
    expect(page.locator("#result")).to_be_focused()
    forward, total = page.locator("#step-on"), int(count.inner_text().split()[-1])
    place = forward.bounding_box()
    forward.focus()
    player.outlast_double_press()
    for number in range(2, total + 1):
        page.keyboard.press("Enter")
        expect(count).to_have_text(f"{number} of {total}")
        assert forward.bounding_box() == place
        for row in player.board.locator(".row[data-lit]").all():
            expect(row).to_be_in_viewport(ratio=0.9)
    expect(forward).to_be_focused()
    expect(player.message).to_contain_text("That is the code.")
    page.keyboard.press("Escape")
    expect(player.action("new-game")).to_be_visible()
