import re

from playwright.sync_api import expect

from codebreaker.rules import LEVELS, Clue, score
from e2e.player import DESKTOP
from tests.support import all_codes, saved

AT_A_DESK = {"size": DESKTOP, "touch": False}


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)


def focused(player):
    return player.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.id")


def test_the_keys(visit):
    player = visit(saved("extreme", ["345678"]), **AT_A_DESK)
    keys(player, "1", "0", "ArrowRight", "9")
    assert player.draft() == "10.9.. 5"
    keys(player, "Backspace", "ArrowLeft", "ArrowLeft", "Delete")
    assert player.draft() == "1..... 2"
    keys(player, "c")
    assert player.draft() == "345678 2"
    keys(player, "u", "Control+z")
    assert player.draft() == "10.... 2"
    keys(player, "ArrowUp", "ArrowLeft", "Space", "Enter")
    assert player.draft() == "188... 4"
    keys(player, "ArrowDown", "Enter", "?")
    assert player.row(2) == "188..."
    expect(player.dialog).to_contain_text("Backspace")
    keys(player, "5", "Escape")
    expect(player.dialog).to_have_count(0)
    assert player.draft() == "...... 1"
    assert focused(player) == "Slot 1: empty"


def test_mouse_and_keyboard_mix(visit):
    player = visit(saved(), **AT_A_DESK)
    player.tap(player.colour(1))
    keys(player, "2")
    player.tap(player.colour(5))
    keys(player, "Enter")
    assert player.row(1) == "125."
    assert player.draft() == ".... 1"
    player.tap(player.colour(1))
    keys(player, "Tab", "Enter")
    assert player.draft() == "12.. 3"
    player.open("help")
    player.close()
    keys(player, "Enter")
    assert player.row(2) == "12.."


def test_the_browsers_shortcuts_are_left_to_it(visit):
    player = visit(saved(draft="2..."), **AT_A_DESK)
    player.page.evaluate(
        "window.taken = []; addEventListener('keydown', e => taken.push(e.defaultPrevented))"
    )
    keys(player, *(f"{held}+{key}" for held in ("Control", "Meta") for key in "lr10-"))
    assert set(player.page.evaluate("taken")) == {False}
    assert player.draft() == "2... 2"


def heard(tree, place):
    found = re.search(rf"(\d) pegs? (?:is|are) the right colour in the {place} place", tree)
    return int(found[1]) if found else 0


def test_a_whole_game_by_keyboard_and_accessible_names_alone(visit):
    player = visit(**AT_A_DESK)
    palette = player.page.get_by_role("group", name="Palette").aria_snapshot()
    names = re.findall(r'button "(\w+)', palette)
    assert names == ["red", "yellow", "blue", "orange", "purple", "green"]
    codes, row = all_codes(LEVELS["easy"]), 0
    while "Cracked" not in player.page.get_by_role("status").aria_snapshot():
        guess, row = codes[0], row + 1
        board = player.page.get_by_role("region", name="Board")
        assert f"{11 - row} rows left" in board.aria_snapshot()
        keys(player, *map(str, guess), "Enter")
        assert focused(player) in ("Slot 1: empty", "result")
        (line,) = [line for line in board.aria_snapshot().splitlines() if f"Row {row}:" in line]
        assert ", ".join(names[colour - 1] for colour in guess) in line
        clue = Clue(heard(line, "right"), heard(line, "wrong"))
        codes = [code for code in codes if score(code, guess) == clue]
    expect(player.page.get_by_role("img", name=f"The code: {names[guess[0] - 1]}")).to_be_visible()
    player.outlast_double_press()
    keys(player, "Tab", "Tab", "Enter")
    assert player.clues() == []
    assert focused(player) == "Slot 1: empty"


def test_old_rows_cost_one_tab_stop_and_can_be_reread(visit):
    player = visit(saved("easy", ["5566", "1111", "2143"]), **AT_A_DESK)
    stops = []
    while "Slot 1: empty" not in stops:
        keys(player, "Tab")
        stops.append(focused(player))
    assert [stop[:6] for stop in stops[3:]] == ["Row 3:", "Slot 1"]
    keys(player, "ArrowUp", "ArrowUp", "ArrowUp")
    assert focused(player).startswith("Row 1: purple, purple, green, green. None of these")
    expect(player.page.locator(":focus")).to_have_css("outline-style", "solid")
    keys(player, "c", "Enter")
    expect(player.page.locator("#announcer")).to_contain_text("Row 4: purple")
    expect(player.page.locator("#announcer")).to_contain_text("6 rows left")


def test_focus_survives_redraws(visit):
    player = visit(saved(), **AT_A_DESK)
    player.colour(2).focus()
    keys(player, "Space")
    assert focused(player) == "yellow, Ye"
    player.action("validate").focus()
    keys(player, "Enter")
    assert focused(player) == "validate"
    player.open("settings")
    player.dialog.get_by_label("English", exact=True).focus()
    keys(player, "ArrowRight")
    expect(player.dialog.get_by_role("heading", level=2)).to_have_text("Ρυθμίσεις")
    expect(player.page.locator("#set-language-el")).to_be_focused()
    keys(player, "Escape")
    expect(player.page.locator("#menu-button")).to_be_focused()


def test_keys_scroll_how_to_play_as_soon_as_it_opens(visit):
    player = visit(saved(), size=DESKTOP, touch=False)
    player.action("open", "help").press("Enter")
    player.page.keyboard.press("End")
    player.page.wait_for_function("() => document.querySelector('.dialog-body').scrollTop > 0")


def test_a_key_acts_on_the_slot_that_tab_has_reached(visit):
    player = visit(saved("easy", ["3456"]), **AT_A_DESK)
    keys(player, "1", "2", "3", "4", "Shift+Tab", "Shift+Tab")
    assert player.draft() == "1234 4"
    keys(player, "Delete")
    assert player.draft() == "1.34 2"
    keys(player, "Tab", "Tab", "6")
    assert player.draft() == "1.36 2"


def test_arrows_move_through_the_calendar_and_the_ladder(visit):
    player = visit(saved(), size=DESKTOP, touch=False)
    page = player.page

    def reached(start, *arrows):
        start.focus()
        for arrow in arrows:
            page.keyboard.press(f"Arrow{arrow}")
        return page.evaluate("document.activeElement.textContent")

    player.open("levels")
    player.press("open", "past-days")
    player.press("field", "month -1")
    day = page.locator("button.day").first
    assert [reached(day, one) for one in ("Right", "Down", "Left", "Up")] == ["2", "8", "1", "1"]
    assert reached(day, "Down", "Down", "Right", "Up") == "9"
    player.close()
    player.open("levels")
    player.press("open", "puzzles")
    first, last = page.locator("#grade-1 .rung").first, page.locator("#grade-1 .rung").last
    assert reached(first, "Down", "Right", "Up") == "2"
    assert reached(last, "Right") == "1"
    expect(page.locator("#grade-2 .rung").first).to_be_focused()
