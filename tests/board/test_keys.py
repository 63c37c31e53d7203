import pytest

from codebreaker.board.drafting import copy_row
from codebreaker.board.keys import Cell, Key, Response, respond, respond_in_grid
from tests.support import Tab, saved

MODEL = Tab(saved("extreme", ["123456", "654321"], "12....")).model


@pytest.mark.parametrize(
    ("key", "message"),
    [
        (Key("3", "Digit3"), "place 3"),
        (Key("0", "Numpad0"), "place 10"),
        (Key("é", "Digit2"), "place 2"),
        (Key("2", "Digit2", shift=True), "place 2"),
        (Key("7", "Digit1"), "place 7"),
        (Key("?", "Digit7", shift=True), "open keys"),
        (Key("c", "KeyI"), "copy-row 2"),
        (Key("ψ", "KeyC"), "copy-row 2"),
        (Key("U", "KeyU"), "undo"),
        (Key("z", "KeyW", command=True), "undo"),
        (Key("ζ", "KeyZ", command=True), "undo"),
        (Key("ArrowLeft", "Numpad4"), "select 2"),
        (Key("ArrowRight"), "select 4"),
        (Key("Delete"), "remove 3"),
        (Key("Backspace"), "backspace"),
        (Key("Enter"), "validate"),
    ],
)
def test_keys_on_several_layouts(key, message):
    sent = respond(MODEL, key, None).message
    assert f"{sent.action} {sent.value}".strip() == message


@pytest.mark.parametrize(
    "key",
    [
        *(Key(name, command=True) for name in "lr10-c"),
        Key("ArrowLeft", alt=True),
        Key("1", "Digit1", alt=True),
        *(Key(name, name) for name in ("Tab", "F5", " ", "Escape", "")),
    ],
)
def test_other_keys_are_the_browsers(key):
    assert respond(MODEL, key, None) is None


def test_colours_beyond_the_level_and_switched_off_shortcuts_do_nothing():
    assert respond(Tab(saved()).model, Key("7", "Digit7"), None) is None
    assert respond(Tab(saved(shortcuts="off")).model, Key("1", "Digit1"), None) is None


def test_arrows_walk_the_played_rows_and_come_back():
    assert respond(MODEL, Key("ArrowUp"), None).focus == Cell(2, 7)
    assert respond(MODEL, Key("ArrowUp"), Cell(1, 7)).focus == Cell(1, 7)
    assert respond(MODEL, Key("ArrowRight"), Cell(1, 7)).focus == Cell(1, 0)
    assert respond(MODEL, Key("ArrowDown"), Cell(2, 3)) == Response(None, None)
    assert respond(MODEL, Key("c"), Cell(1, 3)).message == copy_row(1)


def test_a_finished_board_has_no_copy_buttons_and_the_arrows_pass_their_place():
    tab = Tab(saved("easy", ["1356"]))
    assert "Copy row 1" in tab.shown()
    assert "Copy row" not in tab.win().shown()
    assert respond(tab.model, Key("ArrowLeft"), Cell(1, 1)).focus == Cell(1, 5)
    assert respond(tab.model, Key("ArrowRight"), Cell(1, 5)).focus == Cell(1, 1)


@pytest.mark.parametrize("key", ["Escape", "g"])
def test_leaving_the_docks_grid_goes_back_to_placing_pegs(key):
    tab = Tab(saved()).type("g")
    tab.send(respond_in_grid(tab.model, Key(key), Cell(1, 1)).message)
    assert tab.type("1").draft == "1... 2"


def test_enter_presses_a_hints_main_button_rather_than_spend_an_unfinished_row():
    tab = Tab(saved("medium", ["12678"])).type("1", "h").ask("ask").type("Enter", "3", "Enter")
    assert len(tab.wait().model.game.turns) == 1
    assert tab.model.table.notebook
    assert "Yes!" not in tab.shown()


@pytest.mark.parametrize("keys", ["h 1 1 1 1 1", "1 2 3 4 5 h"])
def test_enter_plays_a_full_row_under_a_hint(keys):
    tab = Tab(saved("medium", ["12678"])).type(*keys.split()).wait().type("Enter")
    assert len(tab.model.game.turns) == 2


def test_a_digit_makes_its_note_without_leaving_the_docks_grid():
    response = respond_in_grid(Tab(saved()).type("g").model, Key("2"), Cell(3, 1))
    assert response.message.action == "note-colour"
    assert response.focus == Cell(3, 1)
    assert response.in_grid
