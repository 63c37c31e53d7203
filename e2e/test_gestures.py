import pytest
from playwright.sync_api import expect

from e2e.player import DESKTOP, PHONE
from tests.support import saved

hands = pytest.mark.parametrize(
    ("size", "touch"), [(PHONE, True), (DESKTOP, False)], ids=["touch", "mouse"]
)


@hands
def test_the_four_gestures_and_undo(visit, size, touch):
    player = visit(saved("easy", ["54.6"]), size=size, touch=touch, reduced_motion="no-preference")
    player.tap(player.slot(3), player.colour(2))
    assert player.draft() == "..2. 4"
    expect(player.slot(3)).to_have_text("Ye")

    player.tap(player.slot(2, row=1))
    assert player.draft() == "..24 1"
    player.tap(player.slot(3, row=1))
    assert player.draft() == "..24 1"

    player.tap(player.slot(3))
    assert player.draft() == "..24 3"
    player.tap(player.slot(3))
    assert player.draft() == "...4 3"
    player.tap(player.slot(3))
    assert player.draft() == "...4 3"

    copy = player.action("copy-row")
    assert copy.bounding_box()["x"] < player.slot(1, row=1).bounding_box()["x"]
    player.tap(copy)
    assert player.draft() == "54.6 3"
    player.press("undo")
    assert player.draft() == "...4 3"


def test_a_quick_double_click_removes_a_peg(visit):
    player = visit(saved(draft="12.."), size=DESKTOP, touch=False)
    player.slot(1).dblclick()
    assert player.draft() == ".2.. 1"


def test_clues_are_grouped_whatever_earned_them(visit):
    player = visit(saved())
    player.play("5115", "2134", "1243")
    assert player.clues() == [(0, 1), (2, 2), (2, 2)]
    second, third = (player.page.locator(f"[data-row='{n}'] [data-clue]") for n in (2, 3))
    assert second.inner_html() == third.inner_html()
    expect(player.page.locator("#code")).to_contain_text("7 rows left")


@pytest.mark.parametrize(
    ("rows", "draft", "reason"), [(0, "....", "at least one peg"), (9, "12..", "fill every slot")]
)
def test_a_refusal_says_why_and_costs_nothing(visit, rows, draft, reason):
    player = visit(saved("easy", ["1111"] * rows, draft))
    player.press("validate")
    expect(player.message).to_contain_text(reason)
    expect(player.message).to_be_in_viewport()
    expect(player.message).to_have_attribute("aria-live", "polite")
    assert player.draft()[:4] == draft
    assert len(player.clues()) == rows


def press_twice(player, how):
    """The events carry their own times, so that a slow machine cannot stretch the gap."""
    browser = player.page.context.new_cdp_session(player.page)
    box = player.action("validate").bounding_box()
    click = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    start, held = player.page.evaluate("Date.now()") / 1000, how == "held Enter"
    for count, gap in enumerate((0, 0.6, 0.7) if held else (0, 0.15), 1):
        when = {"timestamp": start + gap}
        if how == "double-click":
            for kind in ("mousePressed", "mouseReleased"):
                browser.send(
                    "Input.dispatchMouseEvent", {"type": kind, "clickCount": count, **click, **when}
                )
        else:
            enter = {"key": "Enter", "code": "Enter", "text": "\r", "autoRepeat": held and gap > 0}
            browser.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter, **when})


@pytest.mark.parametrize("how", ["double-click", "Enter twice", "held Enter"])
def test_a_double_press_uses_one_row_and_keeps_the_result(visit, how):
    player = visit(saved(draft="1243"), size=DESKTOP, touch=False)
    press_twice(player, how)
    assert player.clues() == [(2, 2)]
    expect(player.message).not_to_contain_text("at least one peg")
    player.place("1234")
    press_twice(player, how)
    assert player.status() == "won"
    assert player.secret() == "1234"


def test_the_buttons_follow_a_peg_even_if_it_is_undone_at_once(visit):
    player = visit(saved("easy", ["3456"], "123."))
    player.page.evaluate(
        "() => ['#colour-4', '#undo-button'].forEach((id) => document.querySelector(id).click())"
    )
    assert player.draft() == "123. 4"
    player.tap(player.colour(5))
    assert player.draft() == "1235 4"
    expect(player.page.locator("#validate[data-partial]")).to_have_count(0)
    expect(player.page.locator("#announcer")).to_have_text("Slot 4: purple")
