"""The tallies, by touch and by keyboard."""

from playwright.sync_api import expect

from e2e.player import CURRENT, DESKTOP
from tests.features.test_tallies import building

SIX_ROWS = ["11234", "25567", "38894", "62918", "47529", "97423"]
PLACES = "all => all.map(one => one.getBoundingClientRect().toJSON())"


def test_six_rows_of_hard_and_the_draft_stay_in_view_and_in_place_until_the_row_fits(visit):
    player = visit(building(".....", "hard", "72493", SIX_ROWS).storage.items)
    rows = player.page.locator(f"[data-state=played], {CURRENT}, [data-palette]")
    for row in rows.all():
        expect(row).to_be_in_viewport(ratio=1)
    before = rows.evaluate_all(PLACES)
    expect(player.board).to_have_attribute("data-tally", "colours")
    player.place("27493")
    expect(player.board).to_have_attribute("data-tally", "places")
    expect(player.page.locator("[data-clue][data-fits=no]").first).to_be_visible()
    player.tap(player.slot(1), player.slot(2))
    expect(player.message).to_contain_text("fits every clue")
    expect(player.page.locator("[data-clue][data-fits=yes]")).to_have_count(6)
    assert rows.evaluate_all(PLACES) == before


def test_keys_alone_swap_pegs_and_follow_nudges(visit):
    player = visit(building("12345").storage.items, size=DESKTOP, touch=False)
    keys, change = player.page.keyboard, player.page.locator("#make-change")
    keys.press("Shift+ArrowLeft")
    assert player.draft() == "12354 4"
    for _ in range(10):
        if player.board.get_attribute("data-fitting") is None:
            keys.press("h")
            expect(change).to_be_visible()
            keys.press("h")
            expect(change).to_have_count(0)
    expect(player.message).to_contain_text("fits every clue")
