import pytest

from codebreaker.browser.doubles import DoubleGuard, Stroke, Tap

BUTTON = Tap(1000, 100, 100, "share", repeats=False, dialog=None)
PEG = BUTTON._replace(control="red", repeats=True)
ENTER = Stroke(1000, "Enter", "menu", repeats=False)


def after(first, focus=None):
    guard = DoubleGuard()
    guard.count(first)
    guard.note_focus(focus)
    return guard


def echoes(first, now_under_it=None, **second):
    tap = first._replace(**{"at": 1100, **second})
    return after(first).is_second_tap(tap, lambda x, y: now_under_it or first.control)


def test_a_button_counts_once_for_half_a_second():
    assert echoes(BUTTON, at=1499)
    assert not echoes(BUTTON, at=1500)


def test_only_about_the_same_place_is_guarded():
    assert echoes(BUTTON, x=124)
    assert not echoes(BUTTON, x=118, y=118)


def test_a_peg_counts_every_tap():
    assert not echoes(PEG)


@pytest.mark.parametrize("first", [BUTTON, PEG])
def test_a_neighbour_that_was_there_all_along_counts(first):
    assert not echoes(first, x=110, control="neighbour")


@pytest.mark.parametrize("first", [BUTTON, PEG])
def test_whatever_took_a_controls_place_is_not_pressed(first):
    assert echoes(first, now_under_it="blue", control="blue", repeats=True)


def test_a_tap_on_nothing_is_guarded_if_it_closed_a_dialog():
    backdrop = Tap(1000, 100, 100, "", repeats=True, dialog="menu")
    assert echoes(backdrop, dialog=None)
    assert not echoes(backdrop)


def test_any_other_input_ends_the_wait():
    guard = after(BUTTON)
    guard.end_wait()
    assert not guard.is_second_tap(BUTTON, lambda x, y: BUTTON.control)
    assert not after(ENTER).is_second_tap(BUTTON, lambda x, y: BUTTON.control)
    assert not after(BUTTON, "menu").is_second_stroke(ENTER)


def test_a_key_counts_once_wherever_it_left_the_focus():
    assert after(ENTER, "menu").is_second_stroke(ENTER._replace(at=1499))
    assert after(ENTER, "title").is_second_stroke(ENTER._replace(target="title"))
    assert not after(ENTER, "menu").is_second_stroke(ENTER._replace(at=1500))
    assert not after(ENTER, "menu").is_second_stroke(ENTER._replace(key=" "))


def test_a_key_counts_once_the_player_has_moved_the_focus():
    assert not after(ENTER, "title").is_second_stroke(ENTER._replace(target="new game"))


def test_a_key_on_a_peg_counts_every_time_unless_the_peg_has_gone():
    on_peg = ENTER._replace(target="red", repeats=True)
    assert not after(on_peg, "red").is_second_stroke(on_peg)
    assert after(on_peg, "next").is_second_stroke(on_peg._replace(target="next"))
