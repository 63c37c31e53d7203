"""Verdicts and practice in the page, as the days go by."""

from playwright.sync_api import expect

from e2e.clock import clock_at, move_clock
from tests.features.reasoning import fitting_row
from tests.support import Tab, saved

MORNING = clock_at("2027-01-15T09:00:00+00:00")


def test_a_slip_is_marked_without_moving_the_result_and_comes_back_the_next_day(visit):
    player = visit(saved("easy", ["1356", "1356", "1243"]), size=(360, 640), script=MORNING)
    player.page.evaluate(
        """() => new MutationObserver(() => {
            const verdicts = document.querySelectorAll("[data-verdict]").length;
            if (document.querySelector("#result")) (window.seen ??= {})[verdicts] ??=
                document.querySelector("#result").getBoundingClientRect().top;
        }).observe(document.body, { subtree: true, childList: true, attributes: true })"""
    )
    player.play("1234")
    expect(player.page.locator("[data-row='2']")).to_have_attribute("data-verdict", "slip")
    seen = player.page.evaluate("window.seen")
    assert seen["0"] == seen["3"]

    move_clock(player, 24)
    player.open("levels")
    expect(player.action("practice")).to_contain_text("1 position is waiting")
    expect(player.action("open", "more-ways")).to_be_in_viewport(ratio=1)
    player.press("practice")
    board = player.page.locator("[data-board]")
    expect(board).to_have_attribute("data-practice", "slip")
    player.place("1111")
    player.press("validate")
    expect(board).to_have_attribute("data-tally", "colours")
    player.tap(*[player.action("undo")] * 4)
    player.play(fitting_row(Tab(player.stored()).model.game))
    expect(board).to_have_attribute("data-status", "won")
    expect(player.message).to_contain_text("It comes back in 2 days.")
    player.outlast_double_press()
    player.press("new-game")
    expect(board).to_have_attribute("data-practice", "fresh")
