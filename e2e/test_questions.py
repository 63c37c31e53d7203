"""A destructive answer never comes up under the control that asked."""

from playwright.sync_api import expect

from e2e.player import DESKTOP, PHONE
from tests.support import saved

SIZES = [(320, 568), PHONE, (568, 320), (844, 390), DESKTOP]
# The presses that lead to each question. The last one asks it.
WAYS = {
    "give up": [("open", "menu"), ("new-game",)],
    "erase": [("open", "menu"), ("open", "data"), ("open", "erase")],
}


def overlap(one, other):
    return all(
        one[start] < other[start] + other[length] and other[start] < one[start] + one[length]
        for start, length in (("x", "width"), ("y", "height"))
    )


def press_at_once(player, *control):
    """Press with no pointer, so that there is no double tap to wait out. Say where it was."""
    return player.action(*control).evaluate(
        """control => {
            control.scrollIntoViewIfNeeded();
            const box = control.getBoundingClientRect().toJSON();
            control.click();
            return box;
        }"""
    )


def test_a_destructive_answer_is_in_sight_and_clear_of_what_asked(visit):
    player = visit(saved("easy", ["1111"]), touch=False)
    answer = player.dialog.locator(".answers .danger")
    for width, height in SIZES:
        player.resize(width, height)
        for question, way in WAYS.items():
            asker = [press_at_once(player, *control) for control in way][-1]
            where = f"{question} at {width}x{height}"
            assert not overlap(asker, answer.bounding_box()), where
            expect(answer, where).to_be_in_viewport(ratio=1)
            expect(player.dialog.locator(".lead"), where).to_be_in_viewport(ratio=0.98)
            press_at_once(player, "close")
            player.page.wait_for_function("() => history.state === null")
