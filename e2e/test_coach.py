from playwright.sync_api import expect

from e2e.player import DESKTOP
from tests.support import saved


def chip(player, name):
    return player.message.get_by_role("button", name=name)


def test_a_hint_in_three_steps_offline(visit, host):
    player = visit(saved("easy", ["5566"]), offline=True).offline_ready()
    host.stop()
    palette = player.colour(1).bounding_box()
    player.press("hint")
    expect(player.message).to_contain_text("Look at row 1.")
    player.tap(chip(player, "Tell me more"))
    expect(player.message).to_contain_text("purple")
    expect(player.page.locator("[data-slot][data-lit]").first).to_be_visible()
    player.tap(chip(player, "Note it"))
    player.press("hint")
    player.tap(chip(player, "Use this row"))
    assert set(player.draft()[:4]) <= set("1234")
    assert player.colour(1).bounding_box() == palette
    player.press("notes")
    player.press("notebook")
    expect(player.page.get_by_role("button", name="green in the code: ruled out")).to_be_visible()


def test_the_coach_is_followed_to_a_win_on_extreme(visit):
    player = visit(saved("extreme"))
    while player.status() == "playing":
        while not chip(player, "Use this row").count():
            player.press("hint")
            expect(player.message.get_by_role("progressbar")).to_have_count(0)
        player.tap(chip(player, "Use this row"), player.action("validate"))
    assert player.status() == "won"
    expect(player.message).to_contain_text("Played with help")


def test_the_aids(visit):
    player = visit(saved("extreme"))
    player.open("settings")
    player.tap(
        player.dialog.get_by_label("how many codes"), player.dialog.get_by_label("cannot be")
    )
    player.close()
    expect(player.message).to_contain_text("987,300 codes")
    player.play("345678")
    expect(player.message).to_contain_text("3,480 codes")
    player.place("312209")
    expect(player.message).to_contain_text("row 1 would have had another clue")


def test_the_working_of_a_hint_unfolds_by_key_and_escape_puts_it_away(visit):
    player = visit(saved("extreme", ["440566"]), size=DESKTOP, touch=False)
    working = player.message.locator("summary")
    while not working.count():
        player.tap(player.page.locator("#hint-button, [data-action=next-hint]").first)
        player.tap(chip(player, "Tell me more"))
    working.press("Enter")
    expect(player.message.get_by_role("listitem").last).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(working).to_have_count(0)
    assert len(player.clues()) == 1


def test_a_hints_buttons_stay_in_reach_on_a_small_phone_on_its_side(visit):
    player = visit(saved("extreme", ["345671"], language="el"), size=(568, 320))
    player.press("hint")
    player.tap(player.page.locator("#chips [data-action=hint]"))
    for action in ("enter-hint", "next-hint", "hide-hint"):
        expect(player.action(action)).to_be_in_viewport(ratio=0.9)
