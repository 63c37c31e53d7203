from playwright.sync_api import expect

from codebreaker.rules import Game, Rules
from codebreaker.saves.challenge_links import Rival, write_contest
from e2e.legibility import faults
from tests.support import saved

RECORD = "navigator.share = async ({ text }) => { window.delivered = text }"
RELEASED = "[data-board], [data-row], [data-slot], [data-clue], [data-secret], [data-palette]"
OUT_OF_THEIR_CARDS = """parts => parts.filter(part => {
    const [inner, card] = [part, part.closest(".card")].map(one => one.getBoundingClientRect());
    return inner.left < card.left || inner.right > card.right;
}).length"""


def link_sent(player):
    expect(player.message).to_contain_text("Shared")
    return player.page.evaluate("delivered").split()[-1]


def test_a_contest_goes_there_and_back(visit):
    ana = visit(saved("easy", ["5566", "1256", "1234"]), script=RECORD)
    ana.press("share")
    ana.dialog.get_by_label("Your name").press_sequentially("<b>Άννα</b>  1 ? and far too long")
    ana.page.keyboard.press("Enter")

    bo = visit(address=link_sent(ana), script=RECORD)
    expect(bo.message).to_contain_text("<b>Άννα</b> 1 ? and\u2069 · 3 rows to beat")
    assert bo.page.locator(".one-board, [data-secret] [data-colour]").count() == 0
    bo.play("1111", "1234")
    expect(bo.dialog).to_contain_text("You win the challenge")
    assert bo.pegs(".one-board:first-child [data-colour]") == "11111234"
    assert bo.pegs(".one-board:last-child [data-colour]") == "556612561234"
    assert bo.dialog.locator(RELEASED).count() == 0
    bo.press("open", "pass-on")
    name = bo.dialog.get_by_label("Your name")
    name.fill("Bo")
    bo.tap(name)
    bo.press("pass-on")

    ana.page.goto(link_sent(bo))
    expect(ana.dialog).to_contain_text("Bo\u2069 wins the challenge")
    ana.close()
    ana.reload().press("open", "boards")
    assert ana.pegs(".one-board:last-child [data-colour]") == "11111234"


def test_two_of_the_widest_boards_fit_a_small_phone(visit):
    game = Game(Rules(8, 10, 20, 8), (1,) * 8)
    for number in range(20):
        game = game.play(tuple((number + slot) % 10 + 1 for slot in range(8)))
    link = write_contest(Rival("Anna Maria de la Paz", game, True, "widest"))
    player = visit(saved(), address=f"#challenge={link}", size=(320, 568))
    player.play("11111111")
    parts = player.dialog.locator(".one-board :is(.peg, .tray)")
    expect(parts).to_have_count(21 * 9)
    assert parts.evaluate_all(OUT_OF_THEIR_CARDS) == 0
    assert faults(player.page) == []


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
KEEP_SHARED = "window.shared = []; navigator.share = async ({text}) => { shared.push(text) }"
FAMILY = "👩\u200d👩\u200d👧\u200d👦"


def test_a_name_arrives_as_typed_and_an_emoji_is_kept_or_dropped_whole(visit):
    player, friend = visit(saved("easy", ["1234"]), script=KEEP_SHARED), visit()
    for emoji in ("🇬🇷", SCOTLAND, FAMILY):
        name = f"Abcdefghi Klmnopqr {emoji}"
        player.press("share")
        field = player.page.locator("#field-name")
        field.fill(name)
        player.page.keyboard.insert_text(emoji)
        expect(field).to_have_value(name)
        player.press("pass-on")
        link = player.page.wait_for_function("() => window.shared.pop()").json_value().split()[-1]
        friend.page.goto(link)
        expect(friend.message).to_contain_text(name)


def test_the_enter_that_confirms_an_input_methods_word_sends_nothing(visit):
    player = visit(saved("easy", ["1234"]), script=KEEP_SHARED)
    player.press("share")
    field = player.page.locator("#field-name")
    field.focus()
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229, "isComposing": False})
    expect(field).to_be_visible()
    player.page.keyboard.press("Enter")
    player.page.wait_for_function("() => shared.length === 1")
