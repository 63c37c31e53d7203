from playwright.sync_api import expect

from e2e.player import DESKTOP
from tests.support import saved


def chip(player, name):
    return player.message.get_by_role("button", name=name)


def coach(player):
    return player.page.locator("#hint")


def test_answering_moves_nothing_and_survives_a_reload_offline(visit, host):
    player = visit(saved("easy", ["5566"]), offline=True).offline_ready()
    host.stop()
    still = (player.colour(1), player.action("validate"), player.slot(1, row=1))
    before = [part.bounding_box() for part in still]
    player.press("hint")
    player.press("ask")
    expect(player.page.locator("[data-question]")).to_contain_text("Row 1 scores nothing.")
    player.tap(player.colour(1))
    expect(coach(player)).to_contain_text("For example")
    assert [part.bounding_box() for part in still] == before
    player.reload().tap(chip(player, "A smaller step"))
    player.tap(player.colour(5))
    expect(coach(player)).to_contain_text("Yes!")
    expect(player.colour(6)).to_have_attribute("data-note", "out")


def test_both_rows_of_a_question_are_in_view_however_far_apart(visit):
    player = visit(saved("hard", ["35671", *["12567"] * 6, "35679"]))
    player.press("hint")
    player.press("ask")
    lit = player.page.locator("[data-row][data-lit]")
    expect(lit).to_have_count(2)
    for row in (1, 8):
        player.slot(1, row=row).click(trial=True)
        for one in lit.all():
            expect(one).to_be_in_viewport(ratio=0.9)


def test_the_coach_is_followed_to_a_win_on_extreme(visit):
    player = visit(saved("extreme"))
    while player.status() == "playing":
        player.press("hint")
        if player.action("suggest-row").count():
            player.press("suggest-row")
        player.press("use-row")
        player.press("validate")
    assert player.status() == "won"
    expect(player.message).to_contain_text("help")


def test_the_aids(visit):
    player = visit(saved("extreme"))
    player.open("settings")
    player.tap(player.dialog.get_by_label("how many codes"), player.dialog.get_by_label("tallies"))
    player.close()
    expect(player.message).to_contain_text("987,300 codes")
    player.play("345678")
    expect(player.message).to_contain_text("3,480 codes")
    player.place("312209")
    expect(player.board).to_have_attribute("data-tally", "colours")
    expect(player.page.locator("[data-clue]")).to_have_attribute("data-has", "1")


def test_questions_are_answered_by_keyboard_alone(visit):
    player = visit(saved("medium", ["12678"]), size=DESKTOP, touch=False)
    keys = player.page.keyboard
    keys.press("h")
    chip(player, "Ask me a question").press("Enter")
    expect(coach(player)).to_contain_text("Pick a colour that must be in the code.")
    keys.press("3")
    expect(coach(player)).to_contain_text("Yes!")
    expect(player.colour(4)).to_have_attribute("data-note", "in")
    keys.press("Enter")
    expect(coach(player)).not_to_contain_text("Yes!")
    keys.press("Escape")
    expect(coach(player)).to_have_count(0)


def test_a_hint_is_usable_on_the_smallest_phone_either_way_up(visit):
    player = visit(saved("extreme", ["345671", "112890"], language="el"), size=(320, 568))
    player.press("hint")
    player.press("ask")
    for leads_on in ("show-me", "ask"):
        expect(coach(player).locator("b").first).to_be_visible()
        for width, height in ((568, 320), (320, 568)):
            player.resize(width, height)
            buttons = coach(player).get_by_role("button").all()
            for part in (*buttons, player.action("validate")):
                expect(part).to_be_in_viewport(ratio=0.9)
            expect(player.page.locator("[data-row][data-lit]").first).to_be_in_viewport(ratio=0.9)
        player.press(leads_on)
