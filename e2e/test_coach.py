from playwright.sync_api import expect

from e2e.player import DESKTOP
from tests.support import saved


def chip(player, name):
    return player.message.get_by_role("button", name=name)


def coach(player):
    return player.page.locator("#hint")


def walk_to_a_try(player):
    while not player.page.locator("[data-offered]").count():
        said = coach(player).inner_text()
        player.press("hint")
        expect(coach(player)).not_to_have_text(said, use_inner_text=True)


def test_a_fact_stays_through_a_clue_and_a_reload_offline(visit, host):
    player = visit(saved("easy", ["5566"]), offline=True).offline_ready()
    host.stop()
    palette, main = player.colour(1).bounding_box(), player.action("validate").bounding_box()
    player.press("hint")
    expect(coach(player).get_by_role("img", name="purple and green")).to_be_visible()
    expect(player.page.locator("[data-slot][data-lit]").first).to_be_visible()
    assert player.colour(1).bounding_box() == palette
    assert player.action("validate").bounding_box() == main
    player.press("clue", 1)
    player.reload().tap(chip(player, "Note it"))
    expect(chip(player, "Noted")).to_be_visible()
    player.place("1253")
    player.press("hint")
    expect(player.page.locator("[data-clue]")).to_have_attribute("data-fits", "no")
    expect(coach(player)).to_contain_text("If your row were the code, row 1 would have scored")


def test_the_coach_is_followed_to_a_win_on_extreme(visit):
    player = visit(saved("extreme"))
    while player.status() == "playing":
        player.press("hint")
        player.press("build-row")
        player.press("use-row")
        player.press("validate")
    assert player.status() == "won"
    expect(player.message).to_contain_text("help")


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
    expect(player.message).to_contain_text("row 1 would have scored")


def test_a_row_is_built_by_keyboard_alone(visit):
    player = visit(saved("medium", ["12678", "34167"]), size=DESKTOP, touch=False)
    keys, onward = player.page.keyboard, player.page.locator("#hint-main")
    keys.press("h")
    chip(player, "Build a row with me").press("Enter")
    expect(coach(player)).to_contain_text("a must")
    expect(onward).to_be_focused()
    walk_to_a_try(player)
    option = player.page.get_by_role("button", name="can be chosen").first
    keys.press(option.get_attribute("data-colour"))
    expect(player.page.locator("[data-palette] [data-tried]").first).to_be_visible()
    expect(player.page.locator("[data-note]")).to_have_count(0)
    signed = player.page.locator("[data-slot][data-sign]").count()
    expect(player.page.locator("[data-slot] .sign")).to_have_count(signed)
    keys.press("Escape")
    expect(coach(player)).to_have_count(0)
    keys.press("h")
    chip(player, "Show the row").press("Enter")
    expect(player.page.locator("[data-fits=yes]")).to_have_count(2)


def test_a_hint_is_usable_on_the_smallest_phone_either_way_up(visit):
    player = visit(saved("extreme", ["345671", "112890"], language="el"), size=(320, 568))
    player.press("hint")
    for leads_on in ("build-row", "use-row"):
        expect(coach(player).locator("b").first).to_be_visible()
        for width, height in ((568, 320), (320, 568)):
            player.page.set_viewport_size({"width": width, "height": height})
            buttons = coach(player).get_by_role("button").all()
            for part in (*buttons, player.colour(10), player.action("validate")):
                expect(part).to_be_in_viewport(ratio=0.9)
            expect(player.page.locator("[data-row][data-lit]").first).to_be_in_viewport(ratio=0.9)
        player.press(leads_on)
