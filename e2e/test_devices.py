"""A phone's share sheet and its vibration, by stand-ins that record what they are given."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import Tab, saved

# Like a real sheet, it answers only when it closes.
SHARE_SHEET = """window.sheet = {offered: [], copied: []};
navigator.share = async ({text}) => {
    sheet.offered.push(text);
    await new Promise((take, refuse) => Object.assign(sheet, {take, refuse}));
};
navigator.clipboard.writeText = async (text) => { sheet.copied.push(text) };"""
NO_SHEET = "delete Navigator.prototype.share; delete Navigator.prototype.canShare;"
MOTOR = "window.felt = []; navigator.vibrate = (pattern) => felt.push([...pattern])"
PEG, ROW, REFUSAL, WIN = [8], [16], [12, 60, 12], [20, 60, 20, 60, 60]
WON = saved("easy", ["1356", "1234"])


def send_the_challenge(player):
    player.press("share")
    player.press("pass-on")


def code_behind(text):
    return Tab().follow("#" + text.partition("#")[2]).model.game.code


def test_a_challenge_is_called_shared_only_once_the_sheet_has_taken_it(visit):
    player = visit(WON, script=SHARE_SHEET)
    page = player.page

    def open_the_sheet(count):
        send_the_challenge(player)
        page.wait_for_function("count => sheet.offered.length === count", arg=count)
        expect(player.message).not_to_contain_text("Shared")
        return page.evaluate("sheet.offered.at(-1)")

    offered = open_the_sheet(1)
    page.evaluate("sheet.refuse(new DOMException('', 'AbortError'))")
    expect(player.dialog.get_by_role("textbox")).to_have_value(offered)
    expect(player.dialog).to_contain_text("Nothing was shared")
    assert page.evaluate("sheet.copied") == []
    player.close()

    offered = open_the_sheet(2)
    page.evaluate("sheet.refuse(new DOMException('', 'NotAllowedError'))")
    expect(player.message).to_contain_text("Copied")
    assert page.evaluate("sheet.copied") == [offered]

    offered = open_the_sheet(3)
    page.evaluate("sheet.take()")
    expect(player.message).to_contain_text("Shared")
    assert len(page.evaluate("sheet.copied")) == 1
    assert code_behind(offered) == (1, 2, 3, 4)


def test_with_a_mouse_text_is_copied_and_no_sheet_opens(visit):
    player = visit(WON, script=SHARE_SHEET, touch=False)
    send_the_challenge(player)
    expect(player.message).to_contain_text("Copied")
    assert player.page.evaluate("[sheet.offered.length, sheet.copied.length]") == [0, 1]


def test_a_phone_without_a_sheet_uses_its_clipboard_and_its_downloads(visit):
    player = visit(WON, script=NO_SHEET, permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    send_the_challenge(player)
    expect(player.message).to_contain_text("Copied")
    assert code_behind(page.evaluate("navigator.clipboard.readText()")) == (1, 2, 3, 4)

    # As over plain HTTP.
    page.evaluate("delete Navigator.prototype.clipboard")
    send_the_challenge(player)
    expect(player.dialog).to_contain_text("would not copy it")
    assert code_behind(player.dialog.get_by_role("textbox").input_value()) == (1, 2, 3, 4)
    player.close()

    player.open("data")
    with page.expect_download() as download:
        player.press("export")
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 1


def felt_since(player):
    return player.page.evaluate("felt.splice(0)")


def test_a_peg_a_row_a_refusal_and_a_win_each_feel_different_until_switched_off(visit):
    player = visit(saved(), script=MOTOR)
    player.press("validate")
    assert felt_since(player) == [REFUSAL]
    player.play("1111")
    assert felt_since(player) == [PEG, PEG, PEG, PEG, ROW]
    player.play("1234")
    assert felt_since(player) == [PEG, PEG, PEG, PEG, WIN]

    player.open("settings")
    player.tap(player.dialog.get_by_label("Vibration"))
    player.close()
    player.press("new-game")
    player.play("1111")
    assert felt_since(player) == []
    player.reload().tap(player.colour(1))
    assert felt_since(player) == []


def test_taps_made_while_loading_do_not_vibrate_late(visit, host):
    host.hold(".wasm")
    player = visit(saved(), script=MOTOR, wait=False)
    player.tap(player.colour(1), player.colour(2))
    host.released.set()
    assert player.ready().draft() == "12.. 3"
    assert felt_since(player) == []
    player.tap(player.colour(3))
    assert felt_since(player) == [PEG]


@pytest.mark.parametrize(
    ("script", "touch"),
    [("window.felt = []; delete Navigator.prototype.vibrate", True), (MOTOR, False)],
    ids=["iPhone", "desktop"],
)
def test_a_device_that_cannot_vibrate_plays_on_and_has_no_switch(visit, script, touch):
    player = visit(saved(), script=script, touch=touch)
    player.play("1111")
    assert felt_since(player) == []
    player.open("settings")
    expect(player.dialog.get_by_label("Move on to the next slot")).to_be_attached()
    expect(player.dialog.get_by_label("Vibration")).to_have_count(0)
