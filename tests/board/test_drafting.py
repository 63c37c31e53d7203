import pytest

from tests.support import Tab, saved


@pytest.mark.parametrize(
    ("script", "draft"),
    [
        ("place 5", "5... 2"),
        ("slot 3, place 5", "..5. 4"),
        ("slot 4, place 5", "...5 1"),
        ("slot 2, place 1, slot 1, place 2", "21.. 3"),
        ("place 1, place 1, place 1, place 1", "1111 4"),
        ("place 1, place 2, place 3, place 4, place 5", "1235 4"),
        ("place 1, slot 1", "1... 1"),
        ("place 1, slot 1, slot 1", ".... 1"),
        ("place 1, place 2, slot 1, slot 1, slot 1", ".2.. 1"),
        ("place 1, place 2, place 3, place 4, slot 4", "1234 4"),
        ("place 1, place 2, slot 1, slot 2, slot 1", "12.. 1"),
        ("place 1, slot 1, place 2, slot 1", "2... 1"),
        ("place 1, slot 1, clue 1, slot 1", "1... 1"),
        ("slot 2, copy-peg 1 4", ".6.. 3"),
        ("slot 2, copy-peg 1 3", ".... 2"),
        ("slot 3, place 1, copy-row 1", "54.6 3"),
        ("slot 3, place 1, copy-row 1, undo", "..1. 4"),
        ("place 1, slot 1, slot 1, undo", "1... 1"),
        ("place 1, place 2, undo, undo, undo", ".... 1"),
        ("place 1, place 2, validate, undo", ".... 1"),
        ("place 1, place 2, key Backspace", "1... 2"),
        ("place 1, place 2, key ArrowLeft, key ArrowLeft, key Backspace", ".2.. 1"),
        ("place 1, key ArrowLeft", "1... 1"),
        ("key Backspace", ".... 1"),
    ],
)
def test_gestures(script, draft):
    assert Tab(saved("easy", ["54.6"])).do(script).draft == draft


def test_a_peg_dragged_along_the_row_swaps():
    assert Tab(saved(draft="12..")).drag(1, 1, 4).draft == ".2.1 1"


def test_two_taps_remove_however_slow():
    tab = Tab(saved(draft="1..."))
    tab.press("slot", 1)
    tab.press("slot", 1, after=3_600_000)
    assert tab.draft == ".... 1"


def test_the_selection_can_be_told_to_stay():
    assert Tab(saved(advance="off")).do("place 1, place 2").draft == "2... 1"


def test_an_ended_game_takes_no_pegs():
    assert Tab(saved("easy", ["1234"])).do("key 1, key c, key ArrowRight").draft == ".... 1"
