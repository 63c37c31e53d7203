"""The heart of the game in Firefox and WebKit. The other tests cover it in Chromium."""

import pytest
from selenium.webdriver import ActionChains, Keys

from bench.veteran import finished_games
from codebreaker.coach import suggest
from codebreaker.rules import LEVELS, Turn, format_row, parse_row
from e2e import engines
from e2e.engines import Visitor, colour, slot
from tests.support import Tab, saved

pytestmark = pytest.mark.engines


@pytest.fixture(params=[engines.firefox, engines.webkit])
def visitor(request, host):
    driver = request.param()
    request.addfinalizer(driver.quit)  # noqa: PT021
    driver.set_window_size(600, 900)
    visitor = Visitor(driver, host.url)
    visitor.open()
    yield visitor
    assert visitor.errors() == []


def win_from_the_clues(visitor, level):
    while visitor.status() == "playing":
        clues = visitor.clues()
        turns = [
            Turn(parse_row(visitor.pegs(f"[data-row='{number}'] [data-slot]")), clue)
            for number, clue in enumerate(clues, 1)
        ]
        row = format_row(suggest(LEVELS[level], turns))
        visitor.play(row)
        assert len(visitor.clues()) == len(clues) + 1
    assert visitor.status() == "won"
    assert visitor.pegs("[data-secret] [data-colour]") == row


def test_the_gestures_a_hint_a_reload_and_a_win(visitor):
    visitor.click(slot(3), colour(2), colour(2), colour(5))
    assert visitor.draft() == "5.22 2"
    visitor.press("validate")
    visitor.click(slot(2), slot(1, row=1))
    assert visitor.draft() == ".5.. 3"
    visitor.click("[data-row='1'] [data-action=copy-row]")
    assert visitor.draft() == "5.22 2"
    visitor.click(slot(4))
    assert visitor.draft() == "5.22 4"
    visitor.click(slot(4))
    assert visitor.draft() == "5.2. 4"

    clues = visitor.clues()
    visitor.reload()
    assert visitor.draft() == "5.2. 4"
    assert visitor.clues() == clues

    ActionChains(visitor.driver).send_keys("6", Keys.BACKSPACE, Keys.BACKSPACE, "u").perform()
    visitor.until(lambda: visitor.draft() == "..26 1")
    visitor.click(colour(5))
    source, target = visitor.find(slot(1)), visitor.find(slot(4))
    ActionChains(visitor.driver).drag_and_drop(source, target).perform()
    visitor.until(lambda: visitor.draft() == "6.25 2")
    ActionChains(visitor.driver).send_keys(Keys.BACKSPACE * 3).perform()
    visitor.until(lambda: visitor.draft().startswith("...."))
    visitor.click(slot(1))

    # Whatever its clue, this row proves something by a direct count.
    visitor.play("1111")
    visitor.press("hint")
    visitor.press("ask")
    visitor.find("[data-row][data-lit]")
    assert visitor.find("[data-question] b").text.startswith("Pick")
    visitor.click("[data-action=hide-hint]")
    win_from_the_clues(visitor, "easy")
    assert "Cracked in" in visitor.message()


def test_it_plays_with_the_server_stopped(visitor, host):
    visitor.find("html[data-offline-ready]")
    host.stop()
    visitor.open("?lang=el#level=hard")
    visitor.play("11134")
    visitor.reload()
    win_from_the_clues(visitor, "hard")
    visitor.open("#level=hard")
    visitor.press("review")
    assert visitor.find("#verdict").text
    visitor.driver.back()
    visitor.until(lambda: not visitor.all("dialog[open]"))
    assert visitor.status() == "won"


# WebDriver cannot answer a system's file chooser, so the input is given its file directly.
PICK_WHEN_ASKED = """
    const input = document.getElementById("file"), picked = new DataTransfer();
    picked.items.add(new File([arguments[0]], "export.json"));
    input.click = () => setTimeout(() => {
        input.files = picked.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));
    });
"""
TO_YOUR_DATA = ("#menu-button", "[data-value=data]")
# The controls that lead to each screen, and something that it has once it is drawn.
SCREENS = {
    "statistics": ("#menu-button", "[data-value=statistics]", ".trend circle"),
    "settings": ("#menu-button", "[data-value=settings]", "dialog input"),
    "how to play": ("[data-value=help]", ".example"),
    "calendar": ("#level-button", "#today .week", "#streak"),
    "ladder": ("#level-button", "[data-value=puzzles]", ".rung"),
    "lesson": ("#level-button", "[data-value=learn]", "[data-action=lesson]", "[data-exercise]"),
    "custom board": ("#level-button", "[data-value=more-ways]", "[data-value=custom]", "#sheet"),
}


def test_a_long_history_is_imported_shown_on_every_screen_and_erased(visitor):
    exported = Tab({**saved(), **finished_games(300)}).export().decode()
    visitor.driver.execute_script(PICK_WHEN_ASKED, exported)
    visitor.follow(*TO_YOUR_DATA, "[data-action=import]")
    visitor.until(lambda: "300 more finished games" in visitor.find("#data-news").text)
    visitor.close()
    for name, (*controls, drawn) in SCREENS.items():
        visitor.follow(*controls)
        visitor.find(drawn)
        assert visitor.sideways_overflow("#sheet") <= 1, name
        visitor.close()
    visitor.follow(*TO_YOUR_DATA, "[data-value=erase]", "[data-action=erase]")
    visitor.until(lambda: "erased" in visitor.message())
    keys = visitor.driver.execute_script("return Object.keys(localStorage)")
    assert [key for key in keys if ":game:" in key] == []
