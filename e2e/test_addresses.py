"""The address and the board agree, whatever the player does with either."""

from playwright.sync_api import expect

from tests.support import saved


def test_back_returns_to_a_waiting_game_and_forward_leaves_the_address_on_the_board(visit):
    player = visit(saved(), address="#puzzle=4242")
    page = player.page
    expect(player.message).to_contain_text("Only one code fits")
    player.tap(player.colour(1))
    page.evaluate("location.hash = 'puzzle=12'")
    expect(player.board).to_have_attribute("data-pegs", "5")
    page.go_back()
    expect(player.slot(1)).to_have_attribute("data-colour", "1")

    player.open("levels")
    player.press("table", "hard")
    page.wait_for_function("() => history.state === null && location.hash === '#level=hard'")
    page.evaluate(
        "window.moves = 0; addEventListener('popstate', () => moves++); history.forward()"
    )
    page.wait_for_function("() => moves === 2")
    expect(player.board).to_have_attribute("data-level", "hard")
    assert page.url.endswith("#level=hard")


def test_a_links_language_can_be_chosen_for_good(visit, host):
    player = visit(address="?lang=el")
    player.open("settings")
    player.tap(player.dialog.get_by_label("Ελληνικά", exact=True))
    player.close()
    player.page.goto(host.url)
    expect(player.ready().page.locator("html")).to_have_attribute("lang", "el")


def test_a_puzzles_link_survives_reading_the_rules_while_it_loads(visit, host):
    host.hold(".wasm")
    player = visit(address="#puzzle=4242", wait=False)
    player.press("open", "help")
    expect(player.dialog).to_be_visible()
    host.released.set()
    expect(player.ready().board).to_have_attribute("data-mode", "puzzle")
    player.close()
    assert player.row(1) == "4512"


def test_devious_and_strict_open_from_their_addresses_and_resume(visit):
    player = visit(address="#devious=extreme")
    player.play("112233")
    player.page.evaluate("location.hash = 'strict=easy'")
    expect(player.board).to_have_attribute("data-level", "easy")
    player.place("1123")
    player.press("validate")
    expect(player.message).to_contain_text("once at most")
    assert player.clues() == []
    player.page.evaluate("location.hash = 'devious=extreme'")
    assert player.reload().row(1) == "112233"


def test_a_link_with_a_doubled_slash_and_chat_after_it_opens_its_game(visit, host):
    player = visit(address=f"{host.url}/#level=hard%203%20rows")
    expect(player.board).to_have_attribute("data-level", "hard")
    player.open("levels")
    player.press("open", "puzzles")
    player.page.wait_for_url(f"{host.url}/#puzzles")
