import pytest
from playwright.sync_api import expect

from e2e.clock import clock_at
from e2e.legibility import faults
from tests.support import Tab, saved

OVERFLOW = "body => body.scrollHeight - body.clientHeight"


@pytest.mark.parametrize("size", [(390, 664), (360, 640)])
def test_at_its_fullest_it_fits_a_phone_in_every_language(visit, size):
    # The longest date, result, wait and lesson, and a game that only "More ways to play" lists.
    tab = Tab(saved("hard", ["11234"]), at=250 * 86_400_000).do("daily").play(*["1...."] * 11).win()
    lessons = {f"lesson-{number}": 5 for number in range(1, 12)}
    tab.session.change(lambda model: model.with_progress(lessons), tab.moment())
    tab.do("#strict=easy, place 1")
    player = visit(
        tab.storage.items, size=size, timezone_id="UTC", script=clock_at("2027-09-22T01:12Z")
    )
    for language in ("en", "el", "fr"):
        player.open("settings")
        player.press("set", f"language {language}")
        player.close()
        player.open("levels")
        player.page.wait_for_function("() => !document.querySelector('.tally:empty')")
        player.page.evaluate("document.fonts.ready")
        expect(player.dialog.locator("#today .fine")).to_contain_text("12")
        assert player.page.locator("#dialog-levels").evaluate(OVERFLOW) == 0
        assert faults(player.page) == []
        player.close()
