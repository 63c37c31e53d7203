from playwright.sync_api import expect

from e2e.player import DESKTOP
from tests.support import Tab, saved

NOTES = """() => [...document.querySelectorAll("#board .slot, #palette .slot")].map((slot) => {
    const { x, y } = slot.getBoundingClientRect();
    return [slot.dataset.colour, slot.dataset.note, "implied" in slot.dataset, x, y];
})"""


def test_notes_by_touch(visit):
    player = visit(saved("hard", ["11356", "22478"]))
    palette = player.colour(1).bounding_box()
    player.press("notes")
    assert player.colour(1).bounding_box() == palette
    peg = player.slot(2, row=2)
    before = peg.bounding_box()
    player.tap(player.colour(1))
    expect(player.slot(2, row=1)).to_have_attribute("data-note", "out")
    # Two taps count as two, however quick.
    peg.dblclick()
    expect(peg).to_have_attribute("data-note", "here")
    expect(player.colour(2)).to_have_attribute("data-note", "in")
    expect(player.page.get_by_role("img", name="Your notes: Slot 2: yellow")).to_be_visible()
    assert peg.bounding_box() == before
    assert player.secret() == ""
    player.press("notebook")
    player.tap(player.action("mark", "9 0"))
    expect(player.page.locator("#notebook .headings")).to_be_in_viewport(ratio=1)
    player.press("notes")
    expect(player.colour(9)).to_have_attribute("data-note", "out")
    player.play("11111")
    assert player.draft() == ".2... 1"
    player.outlast_double_press()
    player.press("validate")
    expect(player.message).to_contain_text("came from your notes")
    assert len(player.clues()) == 3


def test_notes_by_key_and_the_grid_beside_the_board(visit):
    player = visit(saved("hard", ["11234"]), size=DESKTOP, touch=False)
    grid = player.page.get_by_role("group", name="Grid of notes")
    assert grid.bounding_box()["x"] + 200 < player.slot(1).bounding_box()["x"]
    in_grid = ("g", "ArrowDown", "x", "ArrowRight", "Space", "Space", "g", "3")
    on_board = ("n", "9", "ArrowUp", "ArrowLeft", "Space", "8", "u", "Escape", "4")
    for key in (*in_grid, *on_board):
        player.page.keyboard.press(key)
    assert player.draft() == "34... 3"
    palette = player.colour(1).bounding_box()
    player.press("notes")
    assert player.colour(1).bounding_box() == palette
    for name in ("yellow in slot 1: ruled out", "yellow in slot 2: certain"):
        expect(grid.get_by_role("button", name=name)).to_be_visible()
    expect(player.slot(5, row=1)).to_have_accessible_name("Slot 5: orange, Or, not in this slot")
    expect(player.colour(9)).to_have_attribute("data-note", "out")
    expect(player.colour(8)).not_to_have_attribute("data-note", "out")


def test_the_loader_shows_notes_and_carried_pegs_as_the_game_will(visit, host):
    tab = Tab(saved("easy", ["1256", "2145"]))
    tab.do("notes, note-colour 5, note-colour 6, note-peg 1 2, note-peg 1 2, notes").play("3333")
    host.hold(".wasm")
    player = visit(tab.storage.items, wait=False)
    expect(player.page.locator("#code .sign")).to_be_visible()
    player.tap(player.colour(5))
    previewed = player.page.evaluate(NOTES)
    host.released.set()
    assert player.ready().page.evaluate(NOTES) == previewed
    assert player.draft() == "52.. 3"
