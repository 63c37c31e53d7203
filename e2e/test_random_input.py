"""A short seeded run of careless input on the real page."""

import random

import pytest
from playwright.sync_api import expect

from e2e.fingers import slide
from e2e.player import DESKTOP, PHONE
from tests.support import saved

KEYS = [*"1234567890uchnx?", "Enter", "Enter", "Backspace", "Delete", "Space", "Tab", "Escape"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
LINKS = ["level=hard", "level=extreme", "daily", "puzzle=7", "helper", "challenge=1-", "nowhere"]
# A drop-down list would open a native menu, and the link another tab.
NO_POP_UPS = """for (const kind of ["mousedown", "click", "keydown"]) addEventListener(kind,
    (event) => event.target.closest?.("select, a[target]") && event.preventDefault(), true)"""
# The codes that the game draws are part of the run, so they are seeded too.
SEEDED_CODES = """{
    let state = 1;
    const byte = () => (state = (state * 48271) % 2147483647) & 255;
    crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(byte)), bytes);
}"""
CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button, input, summary")]
    .map((control) => [control.dataset.action ?? "", control.getBoundingClientRect()])
    .map(([action, box]) => [action, box.x + box.width / 2, box.y + box.height / 2])
    .filter(([, x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight)"""
# Closing a dialog steps back through the history, which would cancel a navigation begun meanwhile.
HISTORY_SETTLED = "() => document.querySelector('dialog').open === (history.state !== null)"


def any_control(page, chance):
    """The middle of a control. Its action is chosen first, lest pegs crowd out the rest."""
    controls = page.evaluate(CONTROLS)
    action = chance.choice(sorted({action for action, *_ in controls}))
    return chance.choice([point for name, *point in controls if name == action])


@pytest.mark.parametrize(("seed", "size"), [(1, PHONE), (2, DESKTOP)])
def test_random_input_leaves_no_error_and_a_playable_board(visit, seed, size):
    script = f"{SEEDED_CODES}; {NO_POP_UPS}"
    player = visit(saved("medium"), size=size, touch=size == PHONE, script=script)
    page, chance = player.page, random.Random(seed)
    page.on("filechooser", lambda chooser: chooser.set_files([]))
    press = page.touchscreen.tap if player.touch else page.mouse.click
    inputs = {
        lambda: press(*any_control(page, chance)): 50,
        lambda: page.keyboard.press(chance.choice(KEYS)): 35,
        lambda: press(*[chance.randrange(extent) for extent in size]): 6,
        lambda: slide(player, any_control(page, chance), any_control(page, chance)): 5,
        lambda: page.evaluate("link => { location.hash = link }", chance.choice(LINKS)): 3,
    }
    for step in range(300):
        chance.choices([*inputs], [*inputs.values()])[0]()
        page.wait_for_function(HISTORY_SETTLED, polling=5)
        if step == 150:
            player.reload()

    page.evaluate("location.hash = 'level=classic'")
    expect(player.board).to_have_attribute("data-level", "classic")
    player.reload()
    if player.status() != "playing":
        player.press("new-game")
    played = len(player.clues())
    for slot in range(1, 5):
        player.tap(player.slot(slot), player.colour(slot))
    player.press("validate")
    assert player.row(played + 1) == "1234"
